"""Compile Pyodide's standard library to bytecode, which it would otherwise do at every start."""

import shutil
import sys

sys.path.insert(0, "/project/.build/precompile")

from pyodide_build.cli.py_compile import main

shutil.copyfile("/project/web/node_modules/pyodide/python_stdlib.zip", "/tmp/stdlib.zip")
main(["/tmp/stdlib.zip", "--silent", "--compression-level", "9"], standalone_mode=False)
shutil.copyfile("/tmp/stdlib.zip", "/project/.build/stdlib.zip")
