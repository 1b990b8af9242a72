"""A statement that is lacking: a cell's mark, a reset, a count, or a cell put in the queue."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pysolvers.check.mend.edits import spelling
from pysolvers.check.mend.edits.edit import Clues, Edit, Place, edit, inserted, lifted, places_in
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.expressions import joined_by, subscripts
from pysolvers.check.mend.syntax.statements import Form, Statement
from pysolvers.check.mend.syntax.tokens import Span
from pysolvers.check.mend.syntax.variables import NUMBER, Variable

_PUSH = re.compile(r"\.(append|add|offer|push|emplace)\w*\s*\(|heappush|deque\(\s*\[|\[\w+\+\+\]\s*=")
_POP = re.compile(r"\.(pop\w*|poll\w*|remove\w*|front|top)\s*\(|heappop")
_CLEARS = re.compile(r"\b(memset|fill)\s*\(|\.(clear|assign)\s*\(")
_READS = re.compile(r"input|read|next|cin|scanf|Scanner|Reader|Writer")
_COLLECTION = re.compile(r"(?i)collection|list|queue|deque|set|map|stack|vector")


def written(code: Code) -> dict[str, list[Span]]:
    """By an array's name: the values that its cells are given."""
    values = defaultdict(list)
    for use in code.uses:
        if code.cell_of(use) and code.word(use.span.stop) == "=" and code.kind_of(use).depth == 0:
            values[use.variable.name].append(range(use.span.stop + 1, use.statement.head.stop))
    return values


def cells_in(code: Code, function: Statement) -> dict[tuple[str, ...], Span]:
    """The subscripts of its arrays, and the first values of its lists, as what may name a cell."""
    found: dict[tuple[str, ...], Span] = {}
    lists = [subscripts(code, use.span.start) for use in code.uses if use.statement.function is function]
    for statement, node in code.nodes():
        if statement.function is function and joined_by(code, node, (",",)):
            if _PUSH.search(code.text(statement.head)) or _POP.search(code.text(statement.head)):
                lists += [[part.span for part in node.parts[:count]] for count in (2, 3)]
    for spans in filter(None, lists):
        found.setdefault(tuple(map(code.text, spans)), range(spans[0].start, spans[-1].stop))
    return found


def _busy_places(code: Code) -> Iterator[tuple[Place, float]]:
    """Where a search does something with a cell."""
    for statement in (each for each in code.steps if each.form is Form.SIMPLE):
        text, around = code.text(statement.head), statement.parent
        recurses = statement.function.head and code.names_in(statement.head[:1]) & code.names_in(
            statement.function.head
        )
        if _PUSH.search(text):
            yield Place(statement), 1
        elif _POP.search(text) and not code.jumps(statement):
            yield Place(statement, after=True), 0.15
        elif recurses and "(" in text:
            yield from ((Place(statement, after), 0.6) for after in (False, True))
        elif (
            around
            and statement is around.body[0]
            and around.form is not Form.LOOP
            and not code.jumps(statement)
        ):
            yield Place(statement), 0.15


def marks(code: Code, clues: Clues) -> Iterator[Edit]:
    values, cells = written(code), {each: cells_in(code, each) for each in {s.function for s in code.steps}}
    for place, weight in _busy_places(code):
        here, near = place.beside, "".join(code.text(place.beside.head).split())
        usable = [cell for cell, span in cells[here.function].items() if code.can_use(span, place.token)]
        around = (here.loop or here.function).span
        for name, array in code.visible(place.token).items():
            tested = {
                code.cell_of(use)
                for use in code.uses
                if use.variable is array and use.statement.form is Form.IF and use.span.start in around
            }
            for cell in usable:
                is_near = all("".join(part.split()) in near for part in cell)
                share = weight * (1 if is_near else 0.15) * (1 if cell in tested else 0.4)
                if len(cell) == array.kind.depth and (len(cell) > 1 or cell in tested):
                    target = name + "".join(f"[{part}]" for part in cell)
                    for value, likely in _marks_for(code, array, values[name], cell, usable, place):
                        yield edit(
                            share * likely,
                            here,
                            inserted(code, place, spelling.step(code, f"{target} = {value}")),
                        )
                elif code.is_python and is_near and f"in {name}" in code.source and len(cell) > 1:
                    yield edit(share, here, inserted(code, place, f"{name}.add(({', '.join(cell)}))"))


def _marks_for(
    code: Code,
    array: Variable,
    given: list[Span],
    cell: tuple[str, ...],
    cells: list[tuple[str, ...]],
    place: Place,
) -> Iterator[tuple[str, float]]:
    """An array that is never written, or only once, is the likeliest to lack a mark."""
    need = 3 if not given else 1 if len(given) == 1 else 0.4
    texts = [code.text(span) for span in given]
    yield from (
        (text, need) for span, text in zip(given, texts, strict=True) if code.can_use(span, place.token)
    )
    if array.kind.base == "bool" or re.search("True|False", " ".join([code.text(array.value), *texts])):
        yield from ((spelling.truth(code, value), need * (1 if value else 0.4)) for value in (True, False))
    elif array.kind.base == "int":
        yield from ((value, 0.4 * need) for value in "01")
        for other in (each for each in cells if len(each) == len(cell) and each != cell):
            yield array.name + "".join(f"[{part}]" for part in other) + " + 1", 0.2 * need


def counts(code: Code, clues: Clues) -> Iterator[Edit]:
    """A counter that is not stepped, or a cell that is marked and never queued."""
    counters = [
        each
        for each in code.variables
        if each.kind == NUMBER
        and each.statement.form is Form.SIMPLE
        and code.text(each.value) in ("", "0", "1", "-1")
    ]
    pushes = [each for each in code.steps if each.form is Form.SIMPLE and _PUSH.search(code.text(each.head))]
    for block in (each for each in code.statements if each.form in (Form.IF, Form.LOOP) and each.body):
        place = [*places_in(code, block)][-1:]
        for here in place:
            for counter in (each for each in counters if here.token in each.scope):
                changed = sum(
                    use.variable is counter and code.word(use.span.stop) in ("=", "+=", "++", "--", "-=")
                    for use in code.uses
                )
                for sign, weight in ("+", 0.03), ("-", 0.01):
                    text = spelling.step(code, f"{counter.name} {sign}= 1")
                    if counter.value or not code.is_python:
                        yield edit(
                            weight * (8 if changed <= code.is_python else 1),
                            here.beside,
                            inserted(code, here, text),
                        )
            for push in pushes:
                if push.parent is not block and code.can_use(push.head, here.token):
                    yield edit(0.04, here.beside, inserted(code, here, code.text(push.span)))
            if block.form is Form.IF and block.loop and here.after:
                for jump in "break", "continue":
                    yield edit(0.08, here.beside, inserted(code, here, spelling.step(code, jump)))


def resets(code: Code, clues: Clues) -> Iterator[Edit]:
    """State that is left over from an earlier case, search or round."""
    starts = [
        Place(block.body[0])
        for block in code.statements
        if block.form in (Form.LOOP, Form.FUNCTION) and block.body and block.body[0].runs
    ]
    later = [Place(each) for each in code.steps if each.form is Form.LOOP]
    branches = [
        Place(block.body[0])
        for block in code.statements
        if block.form is Form.IF and block.body and block.body[0].runs and not code.jumps(block.body[0])
    ]
    for span, name, text in _resetting(code):
        users = [use for use in code.uses if use.variable.name == name and use.span.start not in span]
        for place, weight in (
            *((p, 0.25) for p in starts),
            *((p, 0.1) for p in later),
            *((p, 0.12) for p in branches),
        ):
            block = place.beside.parent or code.root
            if name not in code.visible(place.token) or not code.can_use(span, place.token) or not users:
                continue
            if (
                code.is_python
                and code.visible(place.token)[name].statement.function is not block.body[0].function
            ):
                text_here = (
                    text
                    if "=" not in text.partition("(")[0] or f"global {name}" in code.source
                    else f"{name}[:] = {text.partition('=')[2].strip()}"
                )
            else:
                text_here = text
            depth = sum(each.form is Form.LOOP for each in place.beside.ancestors())
            is_used = any(use.span.start in (place.beside.loop or block).span for use in users)
            share = (
                (1 if is_used else 0.3)
                / max(depth, 1) ** 2
                * (6 if clues.between_cases and depth == 1 else 1)
            )
            yield edit(weight * share, place.beside, inserted(code, place, text_here))


def _resetting(code: Code) -> Iterator[tuple[Span, str, str]]:
    """The code that each needs, a variable, and a statement that gives it a fresh value."""
    for variable in code.variables:
        name, kind, value = variable.name, variable.kind, code.text(variable.value)
        own = range(variable.at, variable.at + 1)
        if variable.statement.form is not Form.SIMPLE or _READS.search(value) or name.isupper():
            continue
        is_constant = not code.names_in(variable.value) - {"INF", "float"}
        if value and value[0] != "{" and "-1, " not in value and (is_constant or kind != NUMBER):
            yield variable.value, name, spelling.step(code, f"{name} = {value}")
        if code.is_python:
            if kind.base == "collection":
                yield own, name, f"{name}.clear()"
        elif kind.depth and code.language != "java" and code.word(variable.at + 1) == "[" and not value:
            yield from ((own, name, f"memset({name}, {byte}, sizeof({name}));") for byte in (0, -1))
        elif re.search(r"queue|stack", kind.base):
            yield own, name, f"while (!{name}.empty()) {name}.pop();"
        elif _COLLECTION.search(code.text(variable.statement.head[:2])) and not variable.sizes:
            yield own, name, f"{name}.clear();"
        elif not value and not kind.depth and kind.base in ("int", "long", "bool"):
            yield own, name, f"{name} = {spelling.truth(code, False) if kind.base == 'bool' else 0};"
    for use in code.uses:
        statement, text = use.statement, code.text(use.statement.head)
        is_set = (
            use.span.start == statement.head.start
            and len(use.span) == 1
            and re.match(r"\w+\s*=\s*(new |-?\d|\[|Integer\.|INF)", text)
        )
        if statement.form is Form.SIMPLE and (
            is_set or (_CLEARS.search(text) and use.variable.kind != NUMBER)
        ):
            yield statement.head, use.variable.name, lifted(code, statement)
