"""A test that is lacking: of a cell, of a bound, or for a case that has nothing to do."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from pysolvers.check.mend.edits import spelling
from pysolvers.check.mend.edits.edit import Clues, Edit, Place, edit, inserted, replaced
from pysolvers.check.mend.edits.missing import cells_in, written
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.expressions import AND, COMPARISONS, OR, Node, joined_by
from pysolvers.check.mend.syntax.statements import Form, Statement
from pysolvers.check.mend.syntax.tokens import Span
from pysolvers.check.mend.syntax.variables import NUMBER, Variable

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_PRINTS = re.compile(r"print|cout|puts|write|(?:sb|out\w*|res\w*|ans\w*)\.append")

# A reason to pass a cell over, its opposite, and its weight.
Test = tuple[str, str, float]


def cell_tests(code: Code, clues: Clues) -> Iterator[Edit]:
    """Each joins a condition about the same cell, or stands before the first use of that cell."""
    values = _values(code)
    for function in dict.fromkeys(step.function for step in code.steps):
        for cell, span in cells_in(code, function).items():
            names = code.names_in(span)
            about = [
                s
                for s in code.statements
                if s.function is function and names and names <= code.names_in(s.head)
            ]
            for statement in (each for each in about if code.can_use(span, each.head.start)):
                tests = [*_tests_of(code, cell, statement.head.start, values, clues)]
                if statement.form is Form.IF and (condition := code.condition(statement)):
                    yield from _joined(code, statement, condition, tests)
                elif statement.runs and statement.loop and statement.form is Form.SIMPLE:
                    is_first = not any(
                        each.form is Form.SIMPLE and each.parent is statement.parent
                        for each in about[: about.index(statement)]
                    )
                    for test, _, weight in tests:
                        guard = spelling.when(code, test, spelling.step(code, "continue"))
                        is_own = code.text(statement.head).startswith(test + " =")
                        yield edit(
                            weight * (3 if is_own else 0.5 if is_first else 0.1),
                            statement,
                            inserted(code, Place(statement), guard),
                        )


def _values(code: Code) -> dict[str, set[str]]:
    """By an array's name: the constants that its cells are compared with, given, or begun with."""
    values: dict[str, set[str]] = defaultdict(set)
    for name, spans in written(code).items():
        values[name] |= {code.text(span) for span in spans if not code.names_in(span)}
    for use in code.uses:
        other = re.match(
            r"-?\w+|'.'|\".\"", code.text(range(use.span.stop + 1, min(use.span.stop + 3, len(code.words))))
        )
        if code.cell_of(use) and code.word(use.span.stop) in COMPARISONS and other:
            values[use.variable.name].add(other[0])
    for variable in code.variables:
        values[variable.name] |= {*re.findall(r"\[(-?\w+)\] ?\*", code.text(variable.value))}
    return values


def _tests_of(
    code: Code, cell: tuple[str, ...], at: int, values: dict[str, set[str]], clues: Clues
) -> Iterator[Test]:
    for name, array in code.visible(at).items():
        if (
            code.is_python
            and len(cell) > 1
            and array.kind.base == "collection"
            and f"{name}.add" in code.source
        ):
            yield f"({', '.join(cell)}) in {name}", f"({', '.join(cell)}) not in {name}", 0.5
        if array.kind.depth != len(cell) or (len(cell) == 1 and not values[name]):
            continue
        target, known = name + "".join(f"[{part}]" for part in cell), values[name]
        is_tested = any(
            use.variable is array and use.statement.form is Form.IF and code.cell_of(use) == cell
            for use in code.uses
        )
        weight = 0.04 if is_tested else 0.2
        if array.kind.base == "bool" or known & {"True", "False"}:
            yield target, spelling.negated(code, target), 3 * weight
            yield spelling.negated(code, target), target, weight
            continue
        like = next((each for each in known if each[-1] in "'\""), None)
        if like or array.kind.base == "char":
            known = known | {spelling.letter(code, tile, like or "'") for tile in clues.tiles}
        else:
            known = known | {"0", "-1", "1"}
        for value in sorted(known):
            signs = ("==", "!=") if value[-1] in "'\"" or value.lstrip("-").isdigit() else _OPPOSITES
            for sign in signs:
                share = 1 if value in values[name] else 0.5
                yield f"{target} {sign} {value}", f"{target} {_OPPOSITES[sign]} {value}", weight * share


def _joined(code: Code, statement: Statement, condition: Node, tests: list[Test]) -> Iterator[Edit]:
    skips = bool(statement.body) and code.jumps(statement.body[0])
    text = code.text(condition.span)
    for test, opposite, weight in tests:
        if skips:
            yield edit(weight, statement, replaced(code, condition.span, text + spelling.either(code) + test))
        grouped = f"({text})" if joined_by(code, condition, OR) else text
        change = replaced(code, condition.span, grouped + spelling.both(code) + opposite)
        yield edit(weight * (0.15 if skips else 1), statement, change)


def bounds(code: Code, clues: Clues) -> Iterator[Edit]:
    """One of the four tests that keep a cell on the board."""
    for statement, node in code.nodes():
        if not joined_by(code, node, COMPARISONS) or statement.form is Form.LOOP or len(node.parts) != 2:
            continue
        sign, text = code.words[node.operators[0]], code.text(node.span)
        left, right = (code.text(part.span) for part in node.parts)
        if not re.fullmatch(r"\w+", left) or sign in ("==", "!=", "in", "is"):
            continue
        skips = joined_by(code, node.parent, OR)
        join = spelling.either(code) if skips else spelling.both(code)
        if not (skips or joined_by(code, node.parent, AND)):
            continue
        name = right if left.isdigit() else left
        condition = code.text(node.parent.span) if node.parent else ""
        others = [each.name for each in code.visible(node.span.start).values() if _is_size(code, each)]
        for index in sorted({name, *re.findall(r"\b[a-z]\w*(?= *[<>])", condition)} - {*others}):
            for low in "01":
                test = f"{index} < {low}" if skips else f"{index} >= {low}"
                yield edit(
                    0.3 if index == name else 0.03, statement, replaced(code, node.span, test + join + text)
                )
            for size in others:
                for test in (
                    (f"{index} >= {size}", f"{index} > {size}")
                    if skips
                    else (f"{index} < {size}", f"{index} <= {size}")
                ):
                    yield edit(
                        0.1 if index == name else 0.01,
                        statement,
                        replaced(code, node.span, text + join + test),
                    )


def _is_size(code: Code, variable: Variable) -> bool:
    return variable.kind == NUMBER and bool(
        re.fullmatch(r"(?i)[nmhw]|[RC](?-i:(?<=[RC]))|rows?s|cols|width|height|size", variable.name)
    )


def special_cases(code: Code, clues: Clues) -> Iterator[Edit]:
    """A case with no dirt, one cell or no way through is given its answer outright."""
    answers = [each for each in dict.fromkeys(clues.answers) if each in ("0", "1", "-1")]
    for statement, span in _results(code) if answers else ():
        value, function = code.text(span), statement.function
        is_returned = code.word(statement.head.start) == "return"
        for answer in answers:
            for test, weight in (*_empty(code, statement.head.start), *_unreached(code, span)):
                if statement.body or not re.fullmatch(r"-?\d+", value) or value != answer:
                    yield edit(
                        weight, statement, replaced(code, span, spelling.chosen(code, test, answer, value))
                    )
            told = (
                code.text(range(statement.span.start, span.start)).rstrip()
                + " " * is_returned
                + answer
                + code.source[code.ends[span.stop - 1] : code.ends[statement.span.stop - 1]]
            )
            block = function if is_returned else statement.loop or function
            while not is_returned and block.loop:
                block = block.loop
            leave = (
                "continue"
                if block.form is Form.LOOP
                else "return 0"
                if "int main" in code.text(block.head)
                else "return"
                if block.head
                else "exit()"
            )
            for here in (
                each for each in block.body if each.runs and each.span.start <= statement.span.start
            ):
                for test, weight in _empty(code, here.span.start):
                    steps = (told,) if is_returned else (told, spelling.step(code, leave))
                    yield edit(
                        weight * (0.7 if clues.crashes else 0.1),
                        here,
                        inserted(code, Place(here), spelling.when(code, test, *steps)),
                    )


def _results(code: Code) -> Iterator[tuple[Statement, Span]]:
    """The values that are printed or returned."""
    for statement in (each for each in code.steps if each.form is Form.SIMPLE and code.expressions[each]):
        whole = code.expressions[statement][0]
        if code.word(statement.head.start) == "return":
            if code.text(whole.span).lower() not in ("true", "false") and "main" not in code.text(
                statement.function.head
            ):
                yield statement, whole.span
        elif _PRINTS.search(code.text(statement.head)) and not code.declares(statement):
            parts = [
                node
                for part in whole.parts
                for node in (
                    part.parts
                    if joined_by(code, part, (",",)) or ('"' in code.text(part.span) and part.operators)
                    else [part]
                )
            ]
            for node in parts:
                if code.kinds[node.span.start] != "string" and not re.search(
                    "cout|endl", code.text(node.span)
                ):
                    yield statement, node.span


def _empty(code: Code, at: int) -> Iterator[tuple[str, float]]:
    visible = [
        each for each in code.visible(at).values() if each.statement.form is not Form.LOOP and each.at < at
    ]
    sizes = [each.name for each in visible if _is_size(code, each)]
    yield from ((f"{a} == 1{spelling.both(code)}{b} == 1", 0.3) for a, b in pairwise(sizes))
    for variable in visible:
        name, grows = (
            variable.name,
            re.search(rf"\b{re.escape(variable.name)}\.(append|add|push_back)\b", code.source),
        )
        if grows:
            length = f"len({name})" if code.is_python else f"{name}.size()"
            yield from ((f"{length} == {count}", 0.2 / (count + 1)) for count in (0, 1))
        elif variable.kind == NUMBER:
            yield from ((f"{name} == {count}", 0.1 / (count + 1)) for count in (0, 1))


def _unreached(code: Code, result: Span) -> Iterator[tuple[str, float]]:
    """The result is still what it began as, or more."""
    value = code.text(result)
    if code.names_in(result) and "(" not in value:
        firsts = {code.text(each.value) for each in code.variables if each.kind == NUMBER and each.value}
        for first in sorted(firsts):
            if re.fullmatch(
                r"\d{3,}|1e\d+|int\(1e\d+\)|10 ?\*\* ?\d+|float\(.*\)|[A-Z_]+|\w+\.(MAX_VALUE|maxsize|inf)",
                first,
            ):
                yield f"{value} >= {first}", 0.5
        yield from ((f"{value} {test}", 0.1) for test in ("< 0", "== 0"))
