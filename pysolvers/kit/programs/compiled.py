"""A student's program in Java or C++. They share their loops and their `int`s, and differ in phrases."""

import json
from dataclasses import dataclass
from string import Formatter, Template
from textwrap import indent

from pysolvers.kit.formats import Format
from pysolvers.kit.grid import Grid
from pysolvers.text.dialect import Framing

_NAMES = {"H": "height", "W": "width", "N": "height"}


def _block(heading: str, body: str) -> str:
    return f"{heading} {{\n{indent(body, '    ')}}}\n"


@dataclass(frozen=True)
class _Language:
    head: str  # a starter, down to `main`
    main: str  # the line that begins it, which no other line of a solution may
    opening: str  # its first statements
    foot: str  # what follows them all
    several: tuple[str, str]  # the type of an answer of several numbers, and how one is written
    grids: tuple[str, str]  # a grid's type: of text, and of numbers
    new_grids: tuple[str, str]
    read_line: str  # before the numbers of a line are read
    read_number: str
    read_cell: str  # a number of the grid
    read_row: str
    read_text: str
    letter: str  # of that text
    text_type: str
    read_trailer: str
    line: tuple[str, str]  # prints a line, and what joins its pieces

    def starter(self, board: type[Grid], form: Format) -> str:
        count = form.output.count("{answer[")
        given = (f"{self.text_type if p.is_keys else 'int'} {p.name.lower()}" for p in board.parameters)
        zero = '"0"' if form.worded else "0"
        head = Template(self.head).substitute(
            name=form.java_class,
            answer=self._answer_type(form),
            numbers=", ".join(["int height", "int width", *given]),
            grid=self.grids[form.spaced],
            placeholder=self.several[1] % ", ".join("0" * count) if count else zero,
        )
        return head + self._main(board, form, form)

    def for_format(self, solution: str, board: type[Grid], own: Format, wanted: Format) -> str:
        head = solution.rpartition(self.main)[0]
        head = head.replace(f"public class {own.java_class} ", f"public class {wanted.java_class} ")
        return head + self._main(board, wanted, own)

    def _main(self, board: type[Grid], form: Format, like: Format) -> str:
        """Reads `form`, and hands `solve` its grid as it would be read from `like`."""
        header = self._numbers(*(_NAMES.get(name, name.lower()) for name in form.fields))
        header += "int width = height;\n" * ("N" in form.fields)
        trailer = self.read_trailer.format(form.trailer) * bool(form.trailer)
        case = self._grid(board, form, like) + trailer + self._answer(board, form)
        if form.framing is Framing.COUNTED:
            body = self._numbers("tests") + _block("for (int test = 1; test <= tests; test++)", header + case)
        elif form.framing is Framing.ZERO_ENDED:
            body = _block("while (true)", f"{header}if (width == 0 && height == 0) break;\n{case}")
        else:
            body = header + case
        margin = self.main.removesuffix(self.main.lstrip())
        return self.main + indent(self.opening + body, margin + "    ") + self.foot

    def _numbers(self, *names: str) -> str:
        if self.read_line:
            return self.read_line + "".join(self.read_number.format(name) for name in names)
        return f"int {', '.join(names)};\n" + self.read_number.format(" >> ".join(names))

    def _grid(self, board: type[Grid], form: Format, like: Format) -> str:
        given, wanted = form.tokens_of(board), like.tokens_of(board)
        start = self.read_line if form.spaced else self.read_text
        if (given, form.spaced) != (wanted, like.spaced):
            *firsts, last = (
                (_literal(given[each], form), _literal(token, like)) for each, token in wanted.items()
            )
            table = "".join(f"cell == {read} ? {stored} : " for read, stored in firsts) + last[1]
            cell = self.read_cell.format("int cell") if self.read_line else "int cell;\ncin >> cell;\n"
            cell = cell if form.spaced else f"char cell = {self.letter};\n"
            row = start + _block("for (int c = 0; c < width; c++)", f"{cell}grid[r][c] = {table};\n")
        elif form.spaced:
            row = start + _block("for (int c = 0; c < width; c++)", self.read_cell.format("grid[r][c]"))
        else:
            row = self.read_row
        return self.new_grids[like.spaced] + _block("for (int r = 0; r < height; r++)", row)

    def _answer_type(self, form: Format) -> str:
        return self.several[0] if "{answer[" in form.output else self.text_type if form.worded else "int"

    def _answer(self, board: type[Grid], form: Format) -> str:
        values = (p.name.lower() if p.name in form.given else str(p.default) for p in board.parameters)
        text = (
            f"{self._answer_type(form)} answer = solve({', '.join(['height', 'width', *values, 'grid'])});\n"
        )
        statement, joint = self.line
        for line in form.output.splitlines():
            pieces = [
                piece
                for words, field, _, _ in Formatter().parse(line)
                for piece in (words and json.dumps(words), "test" if field == "case" else field)
                if piece
            ]
            text += statement.format(joint.join(pieces))
        return text


def _literal(token: str, form: Format) -> str:
    return token if form.spaced else f"'{token}'"


JAVA = _Language(
    head="""\
import java.io.*;
import java.util.*;

public class $name {
    static $answer solve($numbers, $grid grid) {
        // COMMENT
        return $placeholder;
    }

""",
    main="    public static void main(String[] args) throws IOException {\n",
    opening="BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n"
    "StringTokenizer words;\n",
    foot="    }\n}\n",
    several=("int[]", "new int[] {%s}"),
    grids=("char[][]", "int[][]"),
    new_grids=("char[][] grid = new char[height][width];\n", "int[][] grid = new int[height][width];\n"),
    read_line="words = new StringTokenizer(in.readLine());\n",
    read_number="int {} = Integer.parseInt(words.nextToken());\n",
    read_cell="{} = Integer.parseInt(words.nextToken());\n",
    read_row="grid[r] = in.readLine().trim().toCharArray();\n",
    read_text="String row = in.readLine();\n",
    letter="row.charAt(c)",
    text_type="String",
    read_trailer='String {0} = in.readLine().trim().replace("0", "");\n',
    line=("System.out.println({});\n", " + "),
)
CPP = _Language(
    head="""\
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

$answer solve($numbers, $grid& grid) {
    // COMMENT
    return $placeholder;
}

""",
    main="int main() {\n",
    opening="ios::sync_with_stdio(false);\ncin.tie(nullptr);\n",
    foot="}\n",
    several=("vector<int>", "{%s}"),
    grids=("vector<string>", "vector<vector<int>>"),
    new_grids=(
        "vector<string> grid(height, string(width, ' '));\n",
        "vector<vector<int>> grid(height, vector<int>(width));\n",
    ),
    read_line="",
    read_number="cin >> {};\n",
    read_cell="cin >> {};\n",
    read_row="cin >> grid[r];\n",
    read_text="string row;\ncin >> row;\n",
    letter="row[c]",
    text_type="string",
    read_trailer='string {0};\ncin >> {0};\nif ({0} == "0") {0}.clear();\n',
    line=('cout << {} << "\\n";\n', " << "),
)
