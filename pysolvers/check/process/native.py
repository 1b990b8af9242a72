"""Compiling C and C++ as judges do, each of which offers several standards."""

import re
import sys
from pathlib import Path

from pysolvers.check.process.launch import STACK_BYTES, Launch
from pysolvers.check.process.tools import errors_of, find_compiler
from pysolvers.check.scanning import Scan

# The usual one first. A global named `size` or `data` needs the older one, and ranges need the newer.
_STANDARDS = {"cpp": ("gnu++17", "gnu++14", "gnu++2a"), "c": ("gnu11", "gnu2x")}
_LINKING = {
    "win32": ("-static", f"-Wl,--stack,{STACK_BYTES}"),
    "darwin": (f"-Wl,-stack_size,{STACK_BYTES:#x}",),
}
# The libraries still have it, though their headers no longer say so.
_GETS = '#include <stdio.h>\n#ifdef __cplusplus\nextern "C"\n#endif\nchar *gets(char *);\n'
# For <bits/stdc++.h>, where the compiler's library is not GNU's.
_HEADERS = """algorithm array bitset cassert cctype chrono climits cmath complex cstdint cstdio cstdlib
    cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue
    random set sstream stack string tuple unordered_map unordered_set utility vector"""


def build(source: str, name: str, launch: Launch, folder: Path) -> str | None:
    """Gives the launch its command, or returns the errors of the standard that suits the source best."""
    language = "c" if name.lower().endswith(".c") else "cpp"
    tool, file = "gcc" if language == "c" else "g++", f"main.{language}"
    command = [find_compiler(tool), "-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include"]
    (folder / file).write_bytes(source.encode())
    (folder / "include/bits").mkdir(parents=True, exist_ok=True)
    (folder / "include/bits/stdc++.h").write_text("".join(f"#include <{h}>\n" for h in _HEADERS.split()))
    if re.search(r"(?<![\w.])gets\s*\(\s*(?!(?:int|char|void)\b)", Scan(source, language).code):
        (folder / "include/gets.h").write_text(_GETS)
        command += ["-include", "include/gets.h"]
    program = "main.exe" if sys.platform == "win32" else "main"
    command += [file, "-o", program, "-lm", *_LINKING.get(sys.platform, ())]
    launch.command, launch.known_as[file] = [str(folder / program)], name
    refusals: list[str] = []
    for standard in [launch.standard] if launch.standard else _STANDARDS[language]:
        errors = errors_of(tool, [*command, f"-std={standard}"], folder, launch.environment | {"LC_ALL": "C"})
        if errors is None:
            launch.standard = standard
            return None
        if file in errors or not refusals:  # else the compiler is too old for this standard
            refusals.append(errors)
    return min(refusals, key=lambda errors: errors.count("error:"))
