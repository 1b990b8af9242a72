"""A student's source, made ready to run on our cases.

Many programs still open the sample that their author tried them on. The expression that names such a file
is replaced by a plain name, on the same line, so that the case can be given under it in an empty folder.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolvers.check.scanning import Scan
from pysolvers.core.errors import Note, printable
from pysolvers.text.decode import characters, with_plain_line_ends

# Each ends where the path begins. The group `whole` marks calls in which every argument is part of the path.
_NATIVE = r"(?:\bf(?:re)?open|(?<=\.)open|\b[io]?fstream(?:\s+\w+)?)\s*[({]"
_OPENERS = {
    "python": r"(?<![\w.])(?<!def )(?:(?:io|os|codecs)\.)?open\s*\(",
    "java": r"\bnew\s+(?:java\.io\.)?(?:File(?:Reader|Writer|InputStream|OutputStream)|RandomAccessFile)\s*\("
    r"|(?P<whole>\bnew\s+(?:java\.io\.)?File|\bPaths\.get|\bPath\.of)\s*\("
    r'|\bnew\s+(?:java\.io\.)?Print(?:Writer|Stream)\s*\((?=\s*")',
    "cpp": _NATIVE,
    "c": _NATIVE,
}
_WRITES = re.compile(r"Writer|OutputStream|PrintStream|\.write|ofstream|::out|::app|O_WRONLY")
_USES = re.compile(r"open|read|write|load|input|Resource|fstream")
_DATA_FILE = re.compile(r"(?i)[^\n]*[^\s./\\]\.(?:txt|in|inp|out|dat)")
_DEVICE = re.compile(r"(?i)/dev/.*|/proc/.*|con|nul|con(?:in|out)\$")
_LOG = re.compile(r"(?i)log|debug|err")


class Prepared(NamedTuple):
    source: str  # each line is where it was
    inputs: tuple[str, ...]  # plain names of files that must hold the case
    outputs: tuple[str, ...]  # the first of these that is written stands in for standard output
    notes: tuple[Note, ...]


class _Opening(NamedTuple):
    start: int  # of the expression that names the file
    end: int
    path: str
    writes: bool
    reminds: bool


def text_of(saved: bytes) -> str:
    r"""A source file in UTF-8, UTF-16 or CP949, with any line ends.

    >>> text_of("// 똠\r\n".encode("cp949"))
    '// 똠\n'
    """
    return with_plain_line_ends(characters(saved, "cp949")).lstrip("\ufeff").rstrip("\x1a")


def prepare(source: str, language: str, judge_files: Sequence[str] | None = None) -> Prepared:
    r"""`judge_files` are the judge's own input and output files, if it has any.

    >>> prepare(r'freopen("C:\\ps\\in.txt", "r", stdin);', "cpp")[:2]
    ('freopen("in.txt", "r", stdin);', ('in.txt',))
    """
    scan, judges = Scan(source, language), tuple(judge_files or ())
    inputs, outputs = list(judges[:1]), list(judges[1:])
    notes: dict[int, Note] = {}
    pieces, done = [], 0
    for start, end, path, writes, reminds in _openings(scan):
        name = re.split(r"[/\\]", path)[-1]
        if not re.fullmatch(r"\w[\w.-]{0,60}", name, re.ASCII) or name in (inputs if writes else outputs):
            name = "output.txt" if writes else "input.txt"
        is_log = writes and (_LOG.search(name) or "stderr" in scan.line_around(start))
        if not is_log:
            (outputs if writes else inputs).append(name)
        pieces += [source[done:start], f'"{name}"', "\n" * source.count("\n", start, end)]
        done = end
        if reminds and path not in judges and not scan.off_at_the_judge(start):
            line = scan.line_of(start)
            notes.setdefault(line, Note("check.own_file", line=line, name=printable(path[-80:])))
    prepared = "".join(pieces) + source[done:]
    return Prepared(prepared, (*dict.fromkeys(inputs),), (*dict.fromkeys(outputs),), (*notes.values(),))


def _openings(scan: Scan) -> list[_Opening]:
    """In order, and apart: the calls that open a file, and any other string that is plainly a file's path."""
    found = list(_calls(scan))
    written = {each.path: each.writes for each in found}
    for (start, end), text in scan.strings.items():
        path = text.replace("\\\\", "\\")
        if _DATA_FILE.fullmatch(path) and not any(each.start <= start < each.end for each in found):
            line = scan.line_around(start)
            writes = written.get(path, bool(_WRITES.search(line) or "out" in re.split(r"[/\\]", path)[-1]))
            found.append(_Opening(start, end, path, writes, path not in written and bool(_USES.search(line))))
    return sorted(found)


def _calls(scan: Scan) -> Iterator[_Opening]:
    opener, code, done = re.compile(_OPENERS[scan.language]), scan.code, 0
    for call in opener.finditer(code):
        start = call.end()
        end = scan.end_of(start, "" if call.groupdict().get("whole") else ",")
        if start < done or opener.search(code, start, end):
            continue
        if any(opener.search(code, *span) for span in _values(scan, code[start:end].strip())):
            continue  # a variable that holds a File, which is seen to where it is made
        strings = _strings(scan, start, end)
        paths = [text for text in strings if text and not _DEVICE.fullmatch(text)]
        if not paths:
            continue
        is_suffix = re.fullmatch(r"\.\w+", paths[-1])
        if is_suffix and not paths[1:]:
            continue
        path = "".join(paths[-2:] if is_suffix else paths[-1:]).replace("\\\\", "\\")
        done = end
        yield _Opening(start, end, path, _writes(scan, call, end), not any(map(_DEVICE.fullmatch, strings)))


def _values(scan: Scan, name: str) -> list[tuple[int, int]]:
    """The spans of what a name is given: by assignment, by #define, or as a function's first argument."""
    if not name.isidentifier():
        return []
    given = re.finditer(rf"\b{name}\s*(?:\[\s*\]\s*)?=(?!=)|#\s*define\s+{name}\b", scan.code)
    starts = [found.end() for found in given]
    for function in re.findall(rf"\b(\w+)\s*\([\w\s:&*]*?\b{name}\b[^()]*\)[\w\s]*[{{:]", scan.code):
        if function not in ("open", "if", "while"):
            starts += [found.end() for found in re.finditer(rf'\b{function}\s*\((?=\s*")', scan.code)]
    return [(start, scan.end_of(start, ",;\n")) for start in starts]


def _strings(scan: Scan, start: int, end: int) -> list[str]:
    """Those of an expression, in order, with those that its names are given."""
    strings = []
    for word in re.compile(r'(?<![\w.])[^\W\d]\w*|"+').finditer(scan.code, start, end):
        for span in _values(scan, word[0]) or [word.span()]:
            strings += scan.strings_in(*span)
    return strings


def _writes(scan: Scan, call: re.Match[str], path_end: int) -> bool:
    code, end = scan.code, scan.end_of(call.end())
    if any(re.fullmatch(r"[bt]?[wax][bt+]*", mode) for mode in scan.strings_in(path_end, end)):
        return True
    before = code[max(code.rfind(stop, 0, call.start()) for stop in ";{}\n") + 1 : call.start()]
    if scan.language == "python":
        return "O_WRONLY" in code[path_end:end]
    if _WRITES.search(before + call[0] + code[path_end:end]):
        return True
    # `out.open(…)` goes by how `out` was declared, and `file = new File(…)` by how `file` is used.
    if stream := re.search(r"(\w+)\.$", before):
        return bool(re.search(rf"\bofstream\b[^;]*\b{stream[1]}\b", code))
    file = re.search(r"(\w+)\s*=\s*$", before)
    return bool(file and re.search(rf"(?:{_WRITES.pattern})\w*\s*\(\s*{file[1]}\b", code))
