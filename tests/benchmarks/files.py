"""From opening a file in the page to its answer, beside the solver alone, Java and the command line.

The Java program is the project's own, unless CASTLE_JAVA names another `Solution.java` for SWEA's format.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from pysolvers import catalogue
from tests.benchmarks import stock
from tests.benchmarks.solvers import heading, show
from tests.benchmarks.timing import answer_ms, made, settled, visit
from tests.benchmarks.workloads import WORKLOADS, rooms
from tests.browser.site import Site

RUNS = 3
AGAINST_JAVA = {"sand-random": 0.5, "sand-soft": 1, "sand-fours": 1.5, "sand-snake": 1.5}

# The judge's output can be copied once every case has its answer.
_ALL_ANSWERED = """async () => {
    const enabled = () => [...document.querySelectorAll("button:enabled")];
    const ready = () => enabled().some((button) => button.textContent.includes("judge's output"));
    while (!ready()) await new Promise((go) => setTimeout(go, 20));
    return performance.now() - times.acted;
}"""


def _process_ms(command: list[str], text: str) -> float:
    def once() -> float:
        started = time.perf_counter()
        subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True)
        return 1000 * (time.perf_counter() - started)

    return median(once() for _ in range(5))


def _java_ms() -> dict[str, float]:
    if not shutil.which("javac"):
        return {}
    puzzle, named = catalogue.find("1907"), os.environ.get("CASTLE_JAVA")
    source = Path(named).read_text(encoding="utf-8") if named else puzzle.solution(puzzle.dialects[0], "java")
    with TemporaryDirectory() as folder:
        Path(folder, "Solution.java").write_text(source, encoding="utf-8")
        subprocess.run(["javac", "-encoding", "UTF-8", "Solution.java"], cwd=folder, check=True)
        return {
            name: _process_ms(["java", "-cp", folder, "Solution"], WORKLOADS[name](1))
            for name in AGAINST_JAVA
        }


def _opened(browser: Browser, site: Site, text: str):
    """On a new page that shows another board, after as long as it takes to choose a file."""
    app = visit(browser, site, made("robot", "random", 5))
    settled(app)
    return app, answer_ms(app, lambda: app.open_file(text))


def _page_ms(browser: Browser, site: Site, text: str) -> tuple[float, float]:
    app, answered = _opened(browser, site, text)
    times = settled(app)
    app.page.close()
    return answered, max(times["drawn"] - times["acted"], answered)


def time_files(browser: Browser, site: Site) -> None:
    alone, java, in_page = stock.time_solvers(browser), _java_ms(), {}
    heading("File to answer", "solver ms", "page ms", "allowed ms", "drawn ms")
    for name, make in WORKLOADS.items():
        text = make(1)
        in_page[name], drawn = map(
            median, zip(*(_page_ms(browser, site, text) for _ in range(RUNS)), strict=True)
        )
        allowed = 1.5 * alone[name] + 50
        show(name, alone[name], in_page[name], allowed, drawn, missed=in_page[name] > allowed)
    heading("Against Java", "Java ms", "page ms", "ratio", "target")
    for name, spent in java.items():
        ratio = in_page[name] / spent
        show(
            name, spent, in_page[name], f"{ratio:.2f}", AGAINST_JAVA[name], missed=ratio > AGAINST_JAVA[name]
        )


def time_many_cases(browser: Browser, site: Site) -> None:
    text = rooms(1, 10_000, 4, dirt=2)
    command = _process_ms([sys.executable, "-m", "pysolvers", "solve"], text)
    app, _ = _opened(browser, site, text)
    spent = app.page.evaluate(_ALL_ANSWERED)
    app.page.close()
    heading("Many small cases", "command ms", "page ms", "ratio")
    show("10,000 rooms", command, spent, spent / command, missed=spent > 5 * command)
