import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

# Chromium otherwise calls its maker's servers as it starts.
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The browser tests need chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a file in a new tab, offline. An error in the page, or any request, fails the test."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(20_000)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))

    def open_tab(path, before=None):
        page = context.new_page()
        if before:
            page.add_init_script(before)
        page.goto(path.resolve().as_uri())
        return page

    yield open_tab
    context.close()
    assert faults == []
