"""Write what the page's Python needs into .build/runtime.

core.zip is the part of the standard library that the solvers use: found here by importing them, so
that it cannot fall behind the code. The wheel gains bytecode for the modules that start-up loads.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

RUNTIME = Path("/project/.build/runtime")


def loaded_files() -> set[str]:
    """Each loaded module's path inside its archive. Frozen modules are in none."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {re.sub(r".*\.(zip|whl)/", "", spec.origin) for spec in specs if spec and spec.origin}


def rehearse() -> set[str]:
    """Do what imports modules late, and return the files of all that are now loaded."""
    import traceback

    import pysolvers

    for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949", "cp1252", "latin-1", "ascii"):
        pysolvers.read("Title\no*".encode(encoding))
    try:
        pysolvers.read("")
    except pysolvers.InputError:
        traceback.format_exc()  # as Pyodide does for any exception that reaches JavaScript
    declarations()  # loads each puzzle's checker
    for module in ("engine.hunt", "batch", "pack"):
        import_module(f"pysolvers.check.{module}")
    return loaded_files()


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Without dates, so that the same files give the same address."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def read_zip(path: str) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def bytecode(name: str, source: bytes) -> bytes:
    import py_compile  # not at the top, where it would count as used

    Path("/tmp/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        "/tmp/module.py", "/tmp/module.pyc", name, doraise=True, optimize=2, invalidation_mode=unchecked
    )
    return Path("/tmp/module.pyc").read_bytes()


RUNTIME.mkdir(exist_ok=True)
[wheel_path] = Path("/project/.build/package").glob("*.whl")
sys.path.insert(0, str(wheel_path))

declarations = import_module("pysolvers.bridge.declarations").declarations
at_start = loaded_files()
used = {f"{file}c" for file in rehearse()}

library = read_zip("/project/.build/stdlib.zip")
write_zip(RUNTIME / "core.zip", {name: content for name, content in library.items() if name in used})

wheel = read_zip(str(wheel_path))
compiled = [name for name in wheel if name in at_start]
write_zip(RUNTIME / "pysolvers.whl", wheel | {f"{name}c": bytecode(name, wheel[name]) for name in compiled})

(RUNTIME / "catalogue.json").write_text(json.dumps(declarations()))
lock = json.loads(Path("/project/web/node_modules/pyodide/pyodide-lock.json").read_text())
(RUNTIME / "lock.json").write_text(json.dumps(lock | {"packages": {}}))
wasm = Path("/project/web/node_modules/pyodide/pyodide.asm.wasm")
downloads = (wasm, RUNTIME / "core.zip", RUNTIME / "pysolvers.whl")
(RUNTIME / "download.json").write_text(json.dumps({"bytes": sum(path.stat().st_size for path in downloads)}))
