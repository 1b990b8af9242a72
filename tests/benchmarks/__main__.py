"""`./build.sh bench [solvers] [page] [limits] [watch]` runs the named benchmarks, or all."""

import sys

from tests.benchmarks import limits, page, solvers, watch

PARTS = {"solvers": solvers.main, "page": page.main, "limits": limits.main, "watch": watch.main}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"No benchmark is called {unknown.pop()!r}. There are: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
