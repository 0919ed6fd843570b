"""A real Chromium. Every test can ask for the fixtures `page` and `open_page`."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """The Chromium or Chrome on PATH, else Playwright's own.

    It lasts for one module: Playwright keeps an event loop running, which other tests would meet.
    """
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens pages, given options such as `viewport`, `color_scheme` or `reduced_motion`.

    `page.errors` collects the console's errors and warnings, and uncaught exceptions.
    """
    pages = []

    def open_one(**options):
        page = browser.new_page(**options)
        page.errors = []

        def heard(message):
            if message.type in ("error", "warning"):
                page.errors.append(message.text)

        page.on("console", heard)
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        return page

    yield open_one
    for opened in pages:
        opened.context.close()


@pytest.fixture
def page(open_page):
    return open_page()
