"""Nothing is lost: across reloads, tabs, broken storage, no network and new deployments."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import pysolvers
from tests.browser.app import LIT_LATER, ROW_OF_SEVENS, SAMPLES, THREE_SPOTS, barn, room
from tests.browser.site import ROOT

CODE = "Your Python code"


def choose(app, title):
    app.page.get_by_role("navigation").get_by_role("button", name=title).click()


def test_each_puzzle_keeps_its_board_and_its_undo(new_app):
    app = new_app()
    for board, _ in SAMPLES.values():
        app.open(board)
        app.expect_board(board)
    app.click("Clear the board")
    app.saved()

    later = new_app(beside=app).visit()
    later.expect_board(barn(3))
    later.click("Undo")
    later.expect_board(LIT_LATER)
    choose(later, "Sandcastle")
    later.expect_board(ROW_OF_SEVENS)
    choose(later, "Robot")
    later.expect_board(THREE_SPOTS)


def test_a_link_does_not_cost_the_saved_board(new_app):
    app = new_app().open(room("o.*"))
    app.saved()
    later = new_app(beside=app).open(THREE_SPOTS)
    later.saved()
    later.page.reload()
    later.click("Undo")
    later.expect_board(room("o.*"))


def test_reloading_writes_nothing_and_so_pushes_no_board_out(app):
    app.open(room("o.*"))
    for _ in range(2):
        app.saved()
        app.page.reload()
    app.click("New")
    expect(app.page.get_by_role("list", name="From other tabs").get_by_role("button")).to_have_count(1)


def test_two_tabs_lose_nothing(new_app):
    one = new_app().open(room("o.."), "mode=check")
    two = new_app(beside=one).open(room("o..."), "mode=check")
    one.drag((1, 3))
    two.drag((1, 4))
    one.write(CODE, "print('from one')")
    expect(two.page.get_by_role("textbox", name=CODE)).to_have_text("print('from one')")
    for tab in (one, two):
        tab.saved()
        tab.page.close()

    later = new_app(beside=one).visit()
    later.expect_board(room("o..*"))
    later.click("New")
    later.page.get_by_role("list", name="From other tabs").get_by_role("button", name="3 × 1").click()
    later.expect_board(room("o.*"))


@pytest.mark.parametrize(
    "breakage",
    [
        """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
             Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });""",
        """IDBObjectStore.prototype.put = Storage.prototype.setItem =
             () => { throw new DOMException("", "QuotaExceededError"); };""",
    ],
    ids=["blocked", "full"],
)
def test_broken_storage_does_not_break_the_page(app, breakage):
    app.page.add_init_script(breakage)
    app.open(room("o..."))
    app.drag((1, 4))
    app.expect_answer(3)
    app.expect_text("storage is full or blocked")
    app.expect_board(room("o..*"))
    app.page.reload()
    app.expect_answer(3)


def test_version_1_storage_still_opens(app):
    state = json.loads((ROOT / "tests/fixtures/storage-v1.json").read_text(encoding="utf-8"))
    app.visit("embed.html" + pysolvers.link(THREE_SPOTS))  # the same origin, and it writes nothing
    app.page.evaluate(
        """(text) => new Promise((done) => {
            const state = JSON.parse(text, (key, value) => (key === "body" ? Uint8Array.from(value) : value));
            Object.assign(localStorage, state.localStorage);
            const opening = indexedDB.open("pysolvers");
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("boards");
                for (const [key, record] of Object.entries(state.boards)) store.put(record, key);
                store.put({ version: 1, time: 9e12, present: { boards: [{}] } }, "robot/damaged");
            };
            opening.onsuccess = done;
        })""",
        json.dumps(state),
    )
    app.visit()
    app.expect_board(LIT_LATER)
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")
    app.tab("코드 검사")
    expect(app.page.get_by_role("textbox", name="내 파이썬 코드")).to_have_text("print('내 코드')")
    choose(app, "모래성")
    app.expect_board(ROW_OF_SEVENS)
    choose(app, "로봇 청소기")
    app.tab("정답")
    app.expect_board(room("*.o"))
    expect(app.page.get_by_role("list", name="케이스 목록").get_by_role("listitem")).to_have_count(2)
    app.click("실행 취소")
    app.expect_board(THREE_SPOTS)


def test_after_one_visit_everything_works_offline(new_app):
    app = new_app(service_workers="allow").visit()
    app.expect_text("Ready to work offline.")
    session = app.page.context.new_cdp_session(app.page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    app.page.close()
    app.site.before_serving = lambda path: path.endswith("sw.js") or "workbox" in path
    app.page.context.set_offline(True)

    offline = new_app(beside=app)
    for board, answer in SAMPLES.values():
        offline.open(board)
        offline.expect_answer(answer)
    offline.tab("Check")
    offline.click("Check my solution")
    offline.expect_text("Wrong: yours 1, right 2.")


def build_again(folder, rewording):
    """A second deployment, which differs in one of its strings."""
    shutil.copytree(ROOT / "web", folder / "web", ignore=shutil.ignore_patterns("node_modules"))
    for shared in ("web/node_modules", ".build", "pysolvers"):
        (folder / shared).symlink_to(ROOT / shared)
    locale = folder / "web/src/locales/en.json"
    locale.write_text(locale.read_text(encoding="utf-8").replace(*rewording), encoding="utf-8")
    command = ["node", "node_modules/vite/bin/vite.js", "build", "--logLevel", "error"]
    subprocess.run(command, cwd=folder / "web", env=os.environ | {"PYTHON": sys.executable}, check=True)
    return folder / "dist"


def test_a_new_deployment_asks_first_and_keeps_the_work(new_app, tmp_path):
    app = new_app(service_workers="allow").open(room("o..."))
    app.expect_text("Ready to work offline.")
    other = new_app(beside=app).open(LIT_LATER)
    other.expect_answer(5)
    app.site.folder = build_again(tmp_path, ("proven shortest", "second build"))
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.expect_text("A new version is ready.")

    # Until the visitor agrees, the old version is whole, though the server has dropped its files.
    app.drag((1, 4))
    app.expect_board(room("o..*"))
    app.page.reload()
    app.expect_text("proven shortest")
    app.tab("Check")
    app.write(CODE, "print(3)")
    app.page.wait_for_url("**/mode=check")

    with other.page.expect_event("load"):
        app.click("Update now")
    app.expect_text("second build")
    app.expect_answer(3)
    expect(app.page.get_by_role("textbox", name=CODE)).to_have_text("print(3)")
    other.expect_answer(5)
