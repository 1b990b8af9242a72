"""The folder in which the command line runs a program.

Where a judge uses files such as ``lightson.in``, they must not be made among the user's own. The
program then runs in a temporary folder of links to all else in the current one, so that ``java Main``
and ``./a.out`` work as typed.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


class Workspace:
    """The current folder, for programs that use only their standard streams."""

    folder: Path | None = None
    environment: dict[str, str] | None = None

    def locate(self, word: str) -> str:
        """A word of the command, as it has to be given in this folder."""
        return word

    def as_at_home(self, errors: str) -> str:
        """Error text with the paths that the user knows."""
        return errors

    def prepare(self, text: str) -> None:
        """Make ready for a run on this input."""

    def output_size(self) -> int:
        return 0

    def output(self, limit: int) -> bytes:
        """What the program wrote to the judge's output file."""
        return b""


class _Mirror(Workspace):
    def __init__(self, folder: Path, files: tuple[str, str]) -> None:
        self.folder = self._mirror = folder
        self._home = Path.cwd()
        self._input, self._output = (folder / name for name in files)
        try:
            for entry in self._home.iterdir():
                if entry.name.lower() not in files:
                    (folder / entry.name).symlink_to(entry, entry.is_dir())
        except OSError:  # Windows often forbids links; `locate` and the class path make up for them
            self.environment = {"CLASSPATH": str(self._home), **os.environ}

    def locate(self, word: str) -> str:
        outside = word.startswith("..") or self.environment is not None
        return str(self._home / word) if word and outside and os.path.exists(word) else word

    def as_at_home(self, errors: str) -> str:
        return errors.replace(str(self._mirror), str(self._home))

    def prepare(self, text: str) -> None:
        self._input.write_bytes(text.encode())
        self._output.unlink(missing_ok=True)

    def output_size(self) -> int:
        with suppress(OSError):
            return self._output.stat().st_size
        return 0

    def output(self, limit: int) -> bytes:
        with suppress(OSError), self._output.open("rb") as file:
            return file.read(limit)
        return b""


@contextmanager
def workspace(files: tuple[str, str] | None) -> Iterator[Workspace]:
    if files is None:
        yield Workspace()
        return
    with TemporaryDirectory(prefix="pysolvers-", ignore_cleanup_errors=True) as folder:
        yield _Mirror(Path(folder).resolve(), files)
