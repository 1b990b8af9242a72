"""What the engines for Java and C++ share: their download, and passing the solutions that the page offers."""

import re
import threading

import pytest
from playwright.sync_api import expect

from pysolvers import catalogue
from tests.browser.app import CODE, LIT_LATER, SAMPLES
from tests.browser.site import ROOT

pytestmark = pytest.mark.computes

PRINTS_FIVE = '#include <cstdio>\nint main() { puts("5"); }'


@pytest.mark.slow
def test_a_download_is_announced_can_be_stopped_and_retried_and_is_then_kept(new_app):
    app = new_app(service_workers="allow", expected=["503"]).open(LIT_LATER, "mode=check")
    app.expect_text("Ready to work offline.")
    app.click("C++")
    app.expect_text(re.compile(r"The first run of C\+\+ downloads \d\d MB"))
    assert not [path for path in app.site.requests if "/engines/" in path]

    released = threading.Event()
    app.site.before_serving = lambda path: "precompiled" not in path or released.wait(60)
    app.write(CODE, PRINTS_FIVE)
    app.click("Run on this board")
    app.expect_text(re.compile(r"Downloading C\+\+: \d+ of \d\d MB"))
    app.click("Stop")
    app.expect_text("Stopped before a verdict.")
    released.set()

    app.site.before_serving = lambda path: "precompiled" not in path
    app.click("Run on this board")
    app.expect_text("the download may have failed")
    app.expect_text("Your own compiler can check it")

    app.site.before_serving = lambda path: True
    app.click("Run on this board")
    app.expect_text("Right on this board")
    app.expect_no_text("the download may have failed")
    app.expect_no_text("Your own compiler can check it")
    app.page.close()

    app.page.context.set_offline(True)
    offline = new_app(beside=app).open(LIT_LATER, "mode=check")
    offline.click("Check my solution")
    offline.expect_text("yours 5, right 2")
    offline.expect_no_text("The first run of")


@pytest.mark.parametrize("language", ["java", "cpp"])
@pytest.mark.slow
def test_the_solutions_pass(new_app, language):
    if not (ROOT / "dist/engines" / language).exists():
        pytest.skip("built without it")
    app = new_app().open(SAMPLES["robot"][0], "mode=check")
    for name in "robot", "lights":  # the castle's takes as long as both, and is left to the benchmark
        puzzle = catalogue.find(name)
        app.choose(name.title())
        source = puzzle.solution(puzzle.dialect(None), language)
        app.open_code(source, f".{language}")
        app.page.get_by_test_id("check-start").click()
        verdict = app.page.get_by_test_id("verdict")
        expect(verdict).to_have_attribute("data-value", re.compile("."), timeout=300_000)
        assert verdict.get_attribute("data-value") == "passed", verdict.inner_text()
