"""How long Check takes in the page, from the click, with the language's engine already downloaded."""

import time

from playwright.sync_api import Locator

from pysolvers.contract.puzzle import SUFFIXES
from tests.browser.app import App

FAILURE_SECONDS = {"python": 3, "java": 10, "cpp": 10}
PASSED_SECONDS = 30

# By puzzle: the first of these texts that a solution has is replaced, which makes it wrong on few boards.
_SLIPS = {
    "robot": [(r"c < width", "c < width - 1")],
    "sandcastle": [(r"c < width", "c < width - 1")],
    "lights": [(r"<= size", "< size")],
}


def start_check(app: App, source: str, language: str) -> float:
    """Returns the moment of the click."""
    file = {"name": f"main{SUFFIXES[language]}", "mimeType": "text/plain", "buffer": source.encode()}
    app.page.get_by_test_id("code-file").set_input_files(file)
    app.page.wait_for_timeout(1000)
    app.page.get_by_test_id("check-start").click()
    return time.monotonic()


def seconds_until(shown: Locator, started: float) -> float:
    while not shown.count():
        time.sleep(0.05)
    return time.monotonic() - started
