"""Python's own traps."""

import re
from collections.abc import Iterator

from pysolvers.check.mend.edits.edit import Change, Clues, Edit, Place, edit, inserted, replaced
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.expressions import joined_by


def python_traps(code: Code, clues: Clues) -> Iterator[Edit]:
    if not code.is_python:
        return
    for statement, node in code.nodes():
        text = code.text(node.span)
        if joined_by(code, node, ("*",)) and re.match(r"\[\s*(\[|set\(|list\(|deque\()", text):
            row, count = code.text(node.parts[0].span)[1:-1], code.text(node.parts[-1].span)
            count = count[1:-1] if count[0] == "(" else count
            yield edit(10, statement, replaced(code, node.span, f"[{row} for _ in range({count})]"))
        elif re.fullmatch(r"input\(\)|(sys\.)?stdin\.readline\(\)", text):
            yield edit(0.5, statement, replaced(code, node.span, f"{text}.strip()"))
        elif text.endswith(".pop()"):
            yield edit(0.8, statement, replaced(code, node.span, f"{text[:-1]}0)"))
    for use in code.uses:
        name, whole = use.variable.name, code.expressions[use.statement][0]
        if (
            use.variable.kind.depth
            and joined_by(code, whole, ("=",))
            and whole.parts[-1].span.start == use.span.start
        ):
            if re.fullmatch(rf"{name}(\[:\]|\.copy\(\))?", code.text(whole.parts[-1].span)):
                copy = f"[row[:] for row in {name}]" if use.variable.kind.depth > 1 else f"{name}[:]"
                yield edit(1, use.statement, replaced(code, whole.parts[-1].span, copy))
    if clues.crashes and clues.needs_size and code.steps:
        first = next(each for each in code.root.body if "__future__" not in code.text(each.head))
        deeper = "sys.setrecursionlimit(10**6)"
        if "setrecursionlimit" not in code.source:
            yield edit(5, first, inserted(code, Place(first), f"import sys; {deeper}"))
        for found in re.finditer(r"sys\.setrecursionlimit\(.*\)", code.scan.code):
            yield edit(5, first, Change(*found.span(), deeper))
