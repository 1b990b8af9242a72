"""Run a command on an input, as a judge would, within bounds of time, output and memory.

Its streams are files, not pipes, so nothing blocks when the program never reads its input or leaves a
child behind with its output open.
"""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from pysolvers.check.process.workspace import Workspace
from pysolvers.check.runs import Ending, Outcome, Run
from pysolvers.core.errors import InputError, Note, quote

MAX_OUTPUT_BYTES = 2**20
MAX_ERROR_BYTES = 64 * 2**20  # judges ignore standard error, so debugging lines there are allowed
MAX_MEMORY_BYTES = 2 * 2**30

_POLL_SECONDS = 0.004
_OUT_OF_MEMORY = re.compile(r"MemoryError|std::bad_alloc")


def run_command(command: Sequence[str], workspace: Workspace, run: Run) -> Outcome:
    """Raises InputError if the command cannot start."""
    workspace.prepare(run.text)
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(run.text.encode())
        stdin.seek(0)
        started = time.monotonic()
        process = _start(command, workspace, stdin, stdout, stderr)
        try:
            stopped = _watch(process, started + run.time_limit, workspace, stdout, stderr)
            seconds = time.monotonic() - started
        finally:
            _end_tree(process)
        output = workspace.output(MAX_OUTPUT_BYTES) or _read(stdout)
        errors = workspace.as_at_home(_read(stderr).decode(errors="replace"))
    ending = stopped or Ending.FINISHED
    if not stopped and process.returncode:
        ending = Ending.OUT_OF_MEMORY if _OUT_OF_MEMORY.search(errors) else Ending.CRASHED
        errors = f"{errors.rstrip()}\n{_describe_exit(process.returncode)}".lstrip("\n")
    return Outcome(output.decode("utf-8-sig", errors="replace"), errors, ending, seconds)


def _start(
    command: Sequence[str], workspace: Workspace, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [workspace.locate(word) for word in command],
            cwd=workspace.folder,
            env=workspace.environment,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,  # its own process group; ignored on Windows
        )
    except OSError as fault:
        cause = Note("check.cannot_start", command=quote(command[0]), reason=fault.strerror or str(fault))
        raise InputError(cause) from fault


def _watch(
    process: subprocess.Popen[bytes],
    deadline: float,
    workspace: Workspace,
    stdout: IO[bytes],
    stderr: IO[bytes],
) -> Ending | None:
    """Wait for the program to end, or tell why it has to be stopped."""
    while True:
        ended = process.poll() is not None
        if max(_size(stdout), workspace.output_size()) > MAX_OUTPUT_BYTES or _size(stderr) > MAX_ERROR_BYTES:
            return Ending.TOO_MUCH_OUTPUT
        if ended:
            return None
        if time.monotonic() > deadline:
            return Ending.TIMED_OUT
        if _memory(process.pid) > MAX_MEMORY_BYTES:
            return Ending.OUT_OF_MEMORY
        time.sleep(_POLL_SECONDS)


def _end_tree(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):  # most often, all have ended already
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()


def _memory(pid: int) -> int:
    """Resident bytes, where Linux tells them. A limit on address space would keep Java from starting."""
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except (OSError, IndexError):
        return 0


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes]) -> bytes:
    """All of it, or its two ends if it is over the limit."""
    half = MAX_OUTPUT_BYTES // 2
    file.seek(0)
    head = file.read(half)
    file.seek(max(len(head), _size(file) - half))
    return head + file.read(half)


def _describe_exit(status: int) -> Note:
    if status < 0:
        return Note("check.exit_signal", signal=signal.strsignal(-status) or str(-status))
    return Note("check.exit_status", status=str(status))
