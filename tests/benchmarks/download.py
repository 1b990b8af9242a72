"""The size of the download before a first answer, gzipped as a host would send it."""

import gzip
import json
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from tests.browser.site import PREFIX, ROOT, Site

MAX_FIRST_BYTES = 5_600_000
MAX_FURTHER_BYTES = 5_000


@cache
def _gzipped_bytes(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))


def served_bytes(site: Site) -> int:
    """Of all that the site has been asked for."""
    files = {site.folder / (path.removeprefix(PREFIX) or "index.html") for path in site.requests}
    return sum(map(_gzipped_bytes, files))


def further_bytes(puzzle: str) -> int:
    """What every first answer fetches of this puzzle: its declaration and its files' addresses.

    Compressed alone they are larger than among the others'. Any drawing code of its own is not counted.
    """
    assets = ROOT / "dist/assets"
    declaration = json.loads((ROOT / ".build/runtime/catalogue.json").read_bytes())[puzzle]
    addresses = sorted(file.name for file in assets.glob(f"*-{puzzle}-*"))
    with ZipFile(next(assets.glob("*.whl"))) as shared:
        strays = sum(each.compress_size for each in shared.infolist() if f"/{puzzle}/" in each.filename)
    return len(gzip.compress(json.dumps([declaration, addresses]).encode(), 6)) + strays
