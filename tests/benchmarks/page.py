"""How fast the built page is, in Chromium on loopback. Times are taken inside the page."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, expect, sync_playwright

import pysolvers
from pysolvers import catalogue
from pysolvers.generating import generate
from tests.benchmarks import download, stock
from tests.benchmarks.solvers import heading, show
from tests.benchmarks.workloads import WORKLOADS
from tests.browser.app import App
from tests.browser.site import LAUNCH, Site, serving

# Notes when the visitor last acted, and when the board was first drawn and an answer last appeared.
_WATCH = """
    window.times = {};
    for (const type of ["pointerdown", "change"])
        addEventListener(type, () => (times.acted = performance.now()), true);
    new MutationObserver((changes) => {
        for (const { target, attributeName } of changes) {
            if (attributeName === "data-camera") times.firstDrawn ??= performance.now();
            else if (target.dataset?.value) times.answered = performance.now();
        }
    }).observe(document, { subtree: true, attributeFilter: ["data-camera", "data-value"] });
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
        if (image.width > 9) times.drawn = performance.now();
        return putImageData.call(this, image, ...rest);
    };
"""


def made(puzzle: str, shape: str, side: int) -> pysolvers.Board:
    return generate(catalogue.find(puzzle), shape, (side, side), 1)


def visit(browser: Browser, site: Site, board: pysolvers.Board) -> App:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.add_init_script(_WATCH)
    app = App(page, site)
    page.goto(site.url + pysolvers.link(board))
    _await_answer(app)
    return app


def _await_answer(app: App) -> dict[str, float]:
    """Waits inside the page, since Playwright's own polling would take a core from it."""
    wait = """async () => {
        while (!(times.answered > (times.acted ?? 0))) await new Promise((go) => setTimeout(go, 10));
        return times;
    }"""
    return app.page.evaluate(wait)


def _settled(app: App) -> dict[str, float]:
    app.page.wait_for_timeout(1500)
    return app.page.evaluate("times")


def time_start(browser: Browser, site: Site) -> None:
    runs = []
    for _ in range(5):
        plain = stock.start_ms(browser)
        site.requests.clear()
        app = visit(browser, site, made("robot", "random", 20))
        times = app.page.evaluate("times")
        runs.append((plain, times["answered"], times["firstDrawn"]))
        app.page.close()
    plain, answered, drawn = map(median, zip(*runs, strict=True))
    heading("Opening a link", "stock ms", "answer ms", "ratio", "drawn ms")
    missed = answered > 0.6 * plain or drawn > 300
    show("median of 5", plain, answered, f"{answered / plain:.2f}", drawn, missed=missed)
    heading("Download", "gzipped kB")
    first, further = download.served_bytes(site), max(map(download.further_bytes, catalogue.PUZZLES))
    show("before the answer", first / 1000, missed=first > download.MAX_FIRST_BYTES)
    show("a further puzzle", further / 1000, missed=further >= download.MAX_FURTHER_BYTES)


def _edit_ms(app: App, act) -> float:
    act()
    times = _await_answer(app)
    return times["answered"] - times["acted"]


def time_edits(browser: Browser, site: Site) -> None:
    heading("Edit to answer", "median ms", "worst ms")
    room = made("robot", "worst", 20)
    app = visit(browser, site, room)
    app.click("Furniture")
    floor = [cell for cell in range(0, 400, 13) if room.body()[cell] == ord(".")]
    spent = [_edit_ms(app, lambda at=cell: app.drag((at // 20 + 1, at % 20 + 1))) for cell in floor]
    show("20 x 20, 10 dirt", median(spent), max(spent), missed=median(spent) > 50)

    spent = []
    for _ in range(5):
        app.open_file(catalogue.find("robot").dialects[0].write([made("robot", "dusty", 200)]))
        expect(app.answer).to_contain_text("Not proven")
        spent.append(_edit_ms(app, lambda: app.click("Clear the board")))
    show("during a search", median(spent), max(spent))
    app.page.close()


def time_files(browser: Browser, site: Site) -> None:
    heading("File to answer", "answer ms", "drawn ms")
    for name, make in WORKLOADS.items():
        app = visit(browser, site, made("robot", "random", 5))
        answered = _edit_ms(app, lambda app=app, text=make(1): app.open_file(text))  # noqa: B008
        times = _settled(app)
        drawn = max(times["drawn"] - times["acted"], answered)
        show(name, answered, drawn, missed=name == "sand-random" and answered > 1000)
        app.page.close()


def _frames(app: App, act, count: int = 120) -> list[float]:
    """The main thread's time for each action and the frame that shows it."""
    session = app.page.context.new_cdp_session(app.page)
    session.send("Performance.enable")

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    spent = []
    for frame in range(count):
        before = busy_ms()
        act(frame)
        app.drawn()
        spent.append(busy_ms() - before)
    return spent


def time_frames(browser: Browser, site: Site) -> None:
    heading("1000 x 1000 frames", "median ms", "95% ms")
    app = visit(browser, site, made("sandcastle", "random", 1000))
    _settled(app)
    mouse, [(x, y)] = app.page.mouse, app.points((300, 300))

    def report(name: str, act) -> None:
        spent = _frames(app, act)
        slow = quantiles(spent, n=20)[-1]
        show(name, median(spent), slow, missed=slow > 33)

    def drag(name: str, button: str) -> None:
        mouse.move(x, y)
        mouse.down(button=button)
        report(name, lambda frame: mouse.move(x + 2 * frame, y + frame))
        mouse.up(button=button)
        _settled(app)

    drag("paint", "left")
    drag("pan", "middle")
    report("zoom in and out", lambda frame: mouse.wheel(0, -40 if frame < 60 else 40))
    for _ in range(14):
        mouse.wheel(0, -120)
    drag("paint, zoomed in", "left")
    drag("pan, zoomed in", "middle")

    app.open(made("sandcastle", "worst", 1000), "mode=explain")
    app.click("Fit to view")
    started = app.page.evaluate("performance.now()")
    slider = app.page.get_by_role("slider")
    expect(slider).to_be_enabled()
    waited, last = app.page.evaluate("performance.now()") - started, int(slider.get_attribute("max"))
    seek = """(step) => Object.assign(document.querySelector("[type=range]"), { value: step })
        .dispatchEvent(new Event("input"))"""
    report(f"seek, {last:,} steps", lambda frame: app.page.evaluate(seek, frame * 104_729 % last))
    show("(recording them, ms)", waited)
    app.page.close()


def renderer_mb(browser: Browser, field: str) -> float:
    """A figure from Linux's status file for the page's process, which holds its workers too."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
    return max(int(path.read_text().split(f"{field}:")[1].split()[0]) for path in statuses) / 1024


def measure_memory(browser: Browser, site: Site) -> None:
    heading("Memory, MB", *(f"{edits} edits" for edits in range(250, 1251, 250)))
    app = visit(browser, site, made("sandcastle", "worst", 40))
    points, sizes = app.points(*((row, column) for row in range(2, 7) for column in range(2, 27))), []
    for digit in "3232323232":
        app.click(f"Firmness {digit}")
        for point in points:
            app.page.mouse.click(*point)
            _await_answer(app)
        if digit == "2":
            app.page.request_gc()
            sizes.append(renderer_mb(browser, "VmRSS"))
    show("40 x 40 castle", *sizes)
    app.page.close()


def main() -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright, serving() as site:
        browser = playwright.chromium.launch(**LAUNCH)
        print(f"\nChromium {browser.version}")
        for part in (time_start, time_edits, time_files, time_frames):
            part(browser, site)
        if Path("/proc").is_dir():
            measure_memory(browser, site)
        stock.time_solvers(browser)
