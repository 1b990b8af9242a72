"""``python -m pysolvers``."""

import sys

from pysolvers.cli import main

if __name__ == "__main__":
    sys.exit(main())
