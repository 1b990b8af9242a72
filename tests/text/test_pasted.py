"""Samples copied from a problem's page, and links copied from a post or a chat."""

import pytest

import pysolvers
from pysolvers import InputError
from pysolvers.catalogue import read_cases

ROOM, OTHER = "3 1\no.*\n0 0\n", "2 1\n*o\n0 0\n"
LINK, SECOND = (pysolvers.link(*pysolvers.read(text), base="https://example.org/") for text in (ROOM, OTHER))


def verdicts(text):
    cases = read_cases(text)
    answers = [pysolvers.solve(board).answer for board in cases.boards]
    return [
        sample.judge(cases.dialect, answers).code.removeprefix("note.sample_") for sample in cases.samples
    ]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("예제 입력 1 복사", "예제 출력 1 복사"),
        ("예제 입력 1 \n복사", "예제 출력 1 \n복사"),
        ("입력 예시", "출력 예시"),
        ("[입력]", "[출력]"),
        ("Sample Input", "Output for the Sample Input"),
        ("SAMPLE INPUT (file room.in):", "SAMPLE OUTPUT (file room.out):"),
        ("**Input:**", "**Output:**"),
        ("### Example input #1\n```", "```\n### Example output #1\n```"),
        ("", "Sample Output 1"),
    ],
)
def test_a_sample_is_read_with_its_headings(above, below):
    text = f"{above}\n{ROOM}{below}\n2\n"
    cases = read_cases(text)
    assert (cases.boards, cases.notes, verdicts(text)) == (pysolvers.read(ROOM), [], ["agrees"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"Input\n{ROOM}Output\n3", ["differs"]),
        (f"Input\n{ROOM}Output\n2\n1", ["length"]),
        (f"Input\n{ROOM}Output\n2\nHint\nThe robot takes\n2 steps.", ["agrees"]),
        (f"Input\n{ROOM}Output\n2\n\n---\n2024. 1. 3.", ["agrees"]),
        (f"Input\n{ROOM}Output\n", []),
        ("Input\n2\n1 3\n.11\n1 2\n.2\nOutput\n#1 2\n#2 0", ["agrees"]),
        ("Input\n1\n1 3\n3 0 1\nOutput\nCase #1\n2", ["agrees"]),
        (f"예제 입력 1\n{ROOM}예제 출력 1\n2\n예제 입력 2\n{OTHER}예제 출력 2\n2", ["agrees", "differs"]),
        (f"입력\n1 ≤ w ≤ 20\n출력\n이동 횟수\n예제 입력 1\n{ROOM}예제 출력 1\n2", ["agrees"]),
    ],
)
def test_a_samples_output_is_compared(text, said):
    assert verdicts(text) == said


def test_a_typo_in_a_later_sample_is_placed_in_the_whole_text():
    with pytest.raises(InputError, match="case 2, line 9, column 2"):
        pysolvers.read(f"예제 입력 1\n{ROOM}예제 출력 1\n2\n예제 입력 2\n2 1\no?\n예제 출력 2\n1")


@pytest.mark.parametrize(
    "wrapped",
    [
        "```\n{}\n```",
        "<{}>",
        "[mine]({})",
        "[mine](<{}>)",
        "[{0}]({0})",
        "This week\n{}",
        "{}.",
        "{}입니다",
        "“{}”",
    ],
)
@pytest.mark.parametrize("link", [LINK, LINK.rstrip("/"), f"{LINK}mode=play"])
def test_a_link_is_found_in_whatever_wraps_it(wrapped, link):
    assert pysolvers.read(wrapped.format(link)) == pysolvers.read(ROOM)


@pytest.mark.parametrize("between", [" ", ", ", " and ", "", "\n"])
def test_every_link_on_a_line_is_read(between):
    assert pysolvers.read(LINK + between + SECOND) == pysolvers.read(ROOM) + pysolvers.read(OTHER)


def test_an_input_is_preferred_to_a_link_beside_it_and_what_is_left_out_is_said():
    beside = read_cases(f"{OTHER}from {LINK}")
    assert (beside.boards, beside.notes[0].code) == (pysolvers.read(OTHER), "note.title")
    instead = read_cases(f"{LINK}\n{OTHER}")
    assert (instead.boards, instead.notes[0].values) == (pysolvers.read(ROOM), {"line": "2"})


def test_a_link_keeps_its_judges_format():
    assert [read_cases(LINK + view).dialect.name for view in ("", "dialect=numeric")] == ["icpc", "numeric"]


def test_a_link_beside_an_input_hides_no_typo_and_keeps_its_challenge():
    with pytest.raises(InputError, match="line 3, column 2"):
        pysolvers.read(f"From {LINK}\n3 1\no?*")
    assert read_cases(f"```\n{ROOM}```\n[Open](<{LINK}mode=play>)").links[0].endswith("/mode=play")
    assert read_cases(f"{OTHER}[Open](<{LINK}mode=play>)").links == []


@pytest.mark.parametrize("between", ["Output", "Sample Input 2"])
def test_a_whole_input_keeps_its_cases_whatever_its_titles_say(between):
    assert len(pysolvers.read(f"3 1\no.*\n{between}\n4 1\no..*\nSample Output 2\n")) == 2
