"""Each family of slips has its mend among the edits, written as a person would write it."""

import random

import pytest

from pysolvers.check.mend.edits import edits_of
from pysolvers.check.mend.edits.edit import Clues, applied
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.variants import variants_of
from tests.check.harness import edited
from tests.check.mend.programs import LIGHTS, LIGHTS_IN_CPP, LIGHTS_IN_JAVA, SHARK

CLUES = Clues(("0",), tuple(".x"), 97, needs_size=True, crashes=True, crash_lines=(), between_cases=False)

CASES = """\
#include <climits>
int best, cost[12][12], spots;
short far[400];
int tour(int at, int left) {
    int least = 100000000;
    for (int to = 0; to < spots; to++)
        if (left >> to & 1) least = min(least, cost[at][to] + tour(to, left ^ 1 << to));
    return left ? least : 0;
}
int main() {
    int w, h;
    while (cin >> w >> h) {
        spots = 0;
        read(w, h);
        if (best < 0) {
            puts("-1");
            continue;
        }
        printf("%d", (spots == 0 ? 0 : best));
    }
}
"""
PROGRAMS = {
    "lights": (LIGHTS, "python"),
    "shark": (SHARK, "python"),
    "java": (LIGHTS_IN_JAVA, "java"),
    "cpp": (LIGHTS_IN_CPP, "cpp"),
    "cases": (CASES, "cpp"),
}
# By name: a program, and the texts that the slip replaces.
SLIPS = {
    "a comparison": ("lights", "a < n", "a <= n"),
    "the same comparison twice": ("lights", "0 <= a < n and 0 <= b", "0 < a < n and 0 < b"),
    "or for and": ("lights", "lit[a][b] and", "lit[a][b] or"),
    "a bound off by one": ("lights", "range(m)", "range(m - 1)"),
    "a missing - 1": ("lights", "(a - 1, b - 1)", "(a, b - 1)"),
    "a wrong name": ("lights", "y + dy", "y + dx"),
    "swapped indexes": ("lights", "        lit[a][b] = True", "        lit[b][a] = True"),
    "the wrong cell": ("lights", "near.add((a, b))", "near.add((x, y))"),
    "a swapped header": ("cases", "w >> h", "h >> w"),
    "a repeated direction": ("lights", "(0, -1), (-1, 0)", "(0, 1), (-1, 0)"),
    "a missing direction": ("java", "0, 0};", "0};", "-1, 1};", "-1};", "d < 4", "d < 3"),
    "an initial value": ("java", "count = 1", "count = 0"),
    "pop for popleft": ("shark", "popleft", "pop"),
    "rows that are one list": ("lights", "lit = [[False] * n for _ in range(n)]", "lit = [[False] * n] * n"),
    "one level too deep": ("shark", "    return found", "        return found"),
    "one level too shallow": ("shark", "    seconds += far\n", "", "print(", "seconds += far\nprint("),
    "a missing mark": ("shark", "                seen[nr][nc] = True\n", ""),
    "a missing test of a mark": ("lights", "lit[a][b] and not seen[a][b]", "lit[a][b]"),
    "a missing reset": ("cases", "        spots = 0;\n", ""),
    "a missing guard": ("cases", "(spots == 0 ? 0 : best)", "best"),
    "an array too small": ("cpp", "SIDE 102", "SIDE 50"),
    "an infinity too small": ("cases", "100000000", "400"),
    "an infinity that overflows": ("cases", "100000000", "INT_MAX"),
    "an early return": ("cases", "continue;", "return 0;"),
    "break for continue": ("java", "continue;", "break;"),
    "a slip in a lambda": ("cpp", "if (!lit[a][b])", "if (lit[a][b])"),
}


def mends_of(source, language):
    return [applied(source, edit.changes) for edit in edits_of(Code(source, language), CLUES)]


@pytest.mark.parametrize("slip", SLIPS)
def test_the_mend_is_among_the_edits(slip):
    name, *changes = SLIPS[slip]
    right, language = PROGRAMS[name]
    assert right in mends_of(edited(right, *changes), language)


def test_a_statement_is_added_with_braces_where_a_body_has_none():
    source = "bool seen[4][4]; int main() { for (int i = 0; i < 4; i++) if (!seen[i][0]) q.push({i, 0}); }"
    braced = edited(source, "q.push({i, 0});", "{ seen[i][0] = true; q.push({i, 0}); }")
    assert braced in mends_of(source, "cpp")


def test_comments_and_strings_are_left_alone():
    for mended in mends_of('n = 1  # n < 2\nprint("n < 2", n < 2)\n', "python"):
        assert "# n < 2" in mended
        assert '"n < 2"' in mended or "print" not in mended


@pytest.mark.parametrize("name", PROGRAMS)
def test_what_cannot_be_parsed_gives_fewer_edits_and_no_error(name):
    rng, (source, language) = random.Random(1), PROGRAMS[name]
    while source:
        cut = rng.randrange(len(source))
        source = source[:cut] + source[cut + rng.randint(1, 200) :]
        code = Code(source, language)
        edits = [*filter(variants_of(code).holds, edits_of(code, CLUES))]
        assert all(applied(source, edit.changes) != source for edit in edits)
        assert len(variants_of(code, edits[:50]).source) > len(source)
