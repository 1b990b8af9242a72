"""Telling which files of its own a command's program opens, with no more than the command to go by."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

_LARGEST_PROGRAM = 32 * 2**20
_IN_A_PROGRAM = re.compile(rb"(?<=\0)(?!/)[\w./\\: -]{1,200}\.(?:txt|in|out)(?=\0)")
_NOT_FOUND = re.compile(
    r"FileNotFoundError: .*?: '(.+)'|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)"
    r"|ENOENT: .* open '(.+)'"
)
CLASS_PATH_FLAGS = ("-cp", "-classpath", "--class-path")


def is_java(word: str) -> bool:
    return Path(word).stem.lower() == "java" and Path(word).suffix.lower() in ("", ".exe")


def sources_behind(command: Sequence[str]) -> Iterator[Path]:
    """The likely sources of what is already compiled: beside a class or a program, under its name."""
    if os.path.dirname(command[0]):
        program = os.path.splitext(command[0])[0]
        yield from (Path(program + end) for end in (".cpp", ".c") if os.path.isfile(program + end))
    if is_java(command[0]):
        given = [path for flag, path in pairwise(command) if flag in CLASS_PATH_FLAGS]
        paths = os.pathsep.join([*given, ".", os.environ.get("CLASSPATH", ""), "src"]).split(os.pathsep)
        classes = [
            word.partition("$")[0].replace(".", "/") for word in command[1:] if re.fullmatch(r"[\w.$]+", word)
        ]
        files = (Path(path, f"{name}.java") for name in classes for path in paths)
        yield from [file for file in files if os.path.isfile(file)][:1]


def named_in_program(program: str) -> list[str]:
    """The paths of data files among a native program's strings. A failed `freopen` says nothing."""
    with suppress(OSError):
        if os.path.dirname(program) and os.path.getsize(program) < _LARGEST_PROGRAM:
            saved = Path(program).read_bytes()
            if re.search(rb"f(?:re)?open|fstream|filebuf", saved) and b"\0" in saved:
                return [path.decode() for path in _IN_A_PROGRAM.findall(saved) if path != b"a.out"]
    return []


def named_in_errors(errors: str) -> str | None:
    r"""The file for want of which a program crashed.

    >>> named_in_errors("java.io.FileNotFoundException: res/in.txt (No such file or directory)")
    'res/in.txt'
    """
    found = _NOT_FOUND.search(errors)
    return found[found.lastindex or 0].strip().replace("\\\\", "\\") if found else None
