"""Stock Pyodide in a worker: the baseline for start-up, and the place to time the solvers in a browser."""

from contextlib import contextmanager

from playwright.sync_api import Browser

from tests.browser.site import ROOT, serving

_START = """async (folder) => {
    const code = `import { loadPyodide } from "${folder}pyodide.mjs";
        self.pyodide = await loadPyodide({ indexURL: "${folder}" });
        postMessage(null);`;
    const started = performance.now();
    const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    await new Promise((ready) => (worker.onmessage = ready));
    return performance.now() - started;
}"""
_INSTALL = """async ([site, files]) => {
    for (const file of files) {
        pyodide.FS.mkdirTree("/project/" + file.replace(/[^/]*$/, ""));
        pyodide.FS.writeFile("/project/" + file, await (await fetch(site + file)).bytes());
    }
    pyodide.runPython(`
import sys, time
time.process_time = time.perf_counter  # a browser has only the wall clock
sys.path += ["/project", "/project/${files.at(-1)}"]
from tests.benchmarks import solvers

def measure(text):
    return solvers.best_ms(lambda: solvers.solve(text), seconds=1)[0]
`);
}"""


@contextmanager
def _started(browser: Browser):
    with serving() as site, browser.new_context() as context:
        site.folder = ROOT
        page = context.new_page()
        page.goto(site.url + "web/public/")
        yield page, site, page.evaluate(_START, site.url + "web/node_modules/pyodide/")


def start_ms(browser: Browser) -> float:
    with _started(browser) as (_, _, milliseconds):
        return milliseconds


@contextmanager
def solver_timer(browser: Browser):
    """Gives a function from a text to the milliseconds that the solver alone takes to answer it."""
    files = [*ROOT.glob("tests/benchmarks/*.py"), *ROOT.glob(".build/package/*.whl")]
    with _started(browser) as (page, site, _):
        [worker] = page.workers
        worker.evaluate(_INSTALL, [site.url, [path.relative_to(ROOT).as_posix() for path in files]])
        yield lambda text: float(worker.evaluate("(text) => pyodide.globals.get('measure')(text)", text))
