import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.site import LAUNCH, serving

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Few pages here live long enough to repay the optimising of Python's WebAssembly.
    flags = "--js-flags=--liftoff-only --wasm-lazy-validation"
    return browser_type_launch_args | LAUNCH | {"args": [*LAUNCH["args"], flags]}


@pytest.fixture(scope="session")
def optimising_browser(browser_type):
    with browser_type.launch(**LAUNCH) as launched:
        yield launched


@pytest.fixture
def site():
    with serving() as served:
        yield served


@pytest.fixture
def new_app(browser, site, request):
    """Opens the page in a new browser profile, or in a new tab `beside` another.

    The test fails on any request that leaves the site, and on any console error but the `expected` ones.
    """
    contexts, faults = [], []
    if request.node.get_closest_marker("computes"):
        browser = request.getfixturevalue("optimising_browser")

    def make(beside=None, expected=(), **options):
        def hear(text):
            if not any(part in text for part in expected):
                faults.append(text)

        if beside is None:
            defaults = {
                "viewport": {"width": 1280, "height": 800},
                "service_workers": "block",
                "locale": "en-US",
            }
            context = browser.new_context(
                permissions=["clipboard-read", "clipboard-write"], **defaults | options
            )
            own = ("http://127.0.0.1:", "blob:", "data:")
            context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
            contexts.append(context)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("console", lambda message: message.type == "error" and hear(message.text))
        page.on("pageerror", lambda error: hear(str(error)))
        return App(page, site)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.fixture
def phone(new_app):
    return new_app(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, device_scale_factor=2
    )
