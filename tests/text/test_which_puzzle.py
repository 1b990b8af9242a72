"""Which puzzle a text is, when grids of 0 and 1 fit several."""

import pytest

import pysolvers
from pysolvers import InputError, catalogue
from pysolvers.catalogue import read_cases
from pysolvers.generating import generate

WALLS, CASTLE, BOTH = "2 3\n011\n010\n", "2 3\n.11\n.1.\n", "1 1\n0\n"
DIALECTS = [(puzzle, dialect) for puzzle in catalogue.PUZZLES.values() for dialect in puzzle.dialects]


def refusal(text, **given):
    with pytest.raises(InputError) as refused:
        read_cases(text, **given)
    return refused.value


def test_what_the_release_read_keeps_its_puzzle_and_names_the_others_that_it_fits():
    cases = read_cases(WALLS)
    assert cases.puzzle == "sandcastle"
    assert "walls" in cases.readable_as and "tomatoes" not in cases.readable_as
    assert [note.code for note in cases.notes] == ["note.also_fits"]
    assert "walls" not in read_cases(CASTLE).readable_as


@pytest.mark.parametrize(
    ("text", "puzzle", "dialect"),
    [
        ("3 2\n1 -1 0\n0 0 0\n", "tomatoes", "standard"),
        ("2 3 2\n011\n010\n", "walls", "many"),
        ("3\n0 0 1\n0 9 0\n6 0 0\n", "shark", "standard"),
        ("Sample Input\n3 2\n1 -1 0\n0 0 0\nSample Output\n4", "tomatoes", "standard"),
    ],
)
def test_another_text_goes_to_the_one_puzzle_that_it_fits(text, puzzle, dialect):
    cases = read_cases(text)
    assert (cases.puzzle, cases.dialect.name) == (puzzle, dialect)


def test_a_text_that_fits_none_is_refused_with_the_puzzles_that_begin_like_it():
    error = refusal("3 2\n1 -1 0\n0 0\n")
    assert (error.cause.code, error.line) == ("error.row_length", 3)
    assert "--puzzle tomatoes" in str(error)


def test_a_text_that_a_guessed_puzzle_could_read_is_not_blamed_for_anothers_cells():
    error = refusal("5 5\n0 0 0 1 0\n0 3 0 0 0\n1 2 0 0 0\n0 0 0 0 0\n2 0 0 0 0\n")
    assert (error.cause.code, error.line) == ("error.ambiguous", 1)
    assert {"robot", "tomatoes"} <= set(error.readable_as)


def test_a_text_fits_only_if_every_row_is_spaced_as_the_judge_spaces_it():
    assert read_cases("2\n1 3\n1 9\n").puzzle == "shark"
    assert refusal("2\n1 3\n19\n").read_as == "sandcastle"


def test_a_named_puzzle_or_number_is_binding():
    assert read_cases(WALLS, "walls").puzzle == "walls"
    assert read_cases("1,-1,0\n0,0,0", "7576").boards == read_cases("3 2\n1 -1 0\n0 0 0", "tomatoes").boards
    assert refusal(CASTLE, puzzle="walls").cause.code == "error.unknown_cell"
    assert "header is “H W K”" in str(refusal(WALLS, puzzle="14442"))
    assert "header is “H W”" in str(refusal("2 3 1\n011\n010\n", puzzle="2206"))


@pytest.mark.parametrize(("puzzle", "dialect"), DIALECTS, ids=lambda part: part.name)
@pytest.mark.parametrize("on_screen", catalogue.PUZZLES)
def test_in_the_page_a_judges_input_goes_to_its_own_puzzle(puzzle, dialect, on_screen):
    board = generate(puzzle, None, (6, 6), 1)
    try:
        cases = read_cases(dialect.write([board]), on_screen=on_screen)
    except InputError as error:
        assert puzzle.name in error.readable_as and on_screen != puzzle.name
    else:
        assert cases.boards == [board] or cases.puzzle == on_screen != puzzle.name


def test_in_the_page_the_puzzle_on_screen_decides_among_those_that_fit():
    assert read_cases("2 3 2\n011\n010\n", on_screen="sandcastle").puzzle == "walls"
    assert [read_cases(BOTH, on_screen=name).puzzle for name in ("walls", "tomatoes")] == [
        "walls",
        "tomatoes",
    ]
    assert {"tomatoes", "walls"} <= set(refusal(BOTH, on_screen="robot").readable_as)


def test_in_the_page_a_text_that_fits_none_is_guessed_and_the_puzzle_on_screen_is_offered():
    cases = read_cases("1,0,0\n0,0,1\n", on_screen="tomatoes")
    assert (cases.puzzle, cases.readable_as) == ("sandcastle", ["tomatoes"])
    assert "tomatoes" in refusal("1,-1,0\n0,0,1\n", on_screen="tomatoes").readable_as


@pytest.mark.parametrize(
    ("puzzle", "text", "code", "place"),
    [
        ("tomatoes", "2 2\n1 0\n0 2\n", "unknown_cell", (3, 3)),
        ("tomatoes", "3 2\n-1 -2 0\n0 0 0\n", "unknown_cell", (2, 4)),
        ("tomatoes", "2 3\n1 0 0\n0 0 0\n", "width_comes_first", (2, 5)),
        ("tomatoes", "3 2\n1 0 0\n4 4\n", "too_few_rows", (3, 1)),
        ("robot", "4 1\no ? ** .\n", "unknown_cell", (2, 5)),
        ("walls", "2 2 11\n00\n00\n", "parameter_range", (1, 5)),
        ("walls", "2 2\n00\n01\n", "corner", (3, 2)),
        ("shark", "2\n0 1\n0 0\n", "tile_missing", (2, 1)),
        ("shark", "2\n9 1\n0 9\n", "second_tile", (3, 3)),
        ("shark", "9 1 0\n0 0 0\n", "not_square", (2, 6)),
        ("shark", "65\n9\n", "too_large", (1, 1)),
        ("shark", "2\n9 1\n0 0\n0 0\n", "next_case_expected", (4, 1)),
    ],
)
def test_a_declared_format_names_the_place_and_cause(puzzle, text, code, place):
    error = refusal(text, puzzle=puzzle)
    assert (error.cause.code, (error.line, error.column)) == (f"error.{code}", place)


def test_a_format_never_drops_a_parameter():
    [board] = read_cases("2 2 3\n01\n10\n", "walls").boards
    assert read_cases(pysolvers.link(board)).dialect.name == "many"
    with pytest.raises(InputError, match="no place"):
        catalogue.find("2206").dialects[0].write([board])
