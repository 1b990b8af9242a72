"""`./build.sh bench [solvers] [page]` runs the named benchmarks, or both."""

import sys

from tests.benchmarks import page, solvers

PARTS = {"solvers": solvers.main, "page": page.main}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"No benchmark is called {unknown.pop()!r}. There are: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
