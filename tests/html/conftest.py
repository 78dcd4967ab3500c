import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest

from tests.html.browsers import PROGRAMS, started
from tests.html.tabs import Tab


def pytest_generate_tests(metafunc):
    if "browser_name" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only_in")
        metafunc.parametrize("browser_name", only.args if only else list(PROGRAMS))


@pytest.fixture(scope="session")
def running_browsers(tmp_path_factory):
    """Gives a browser by its name, and starts it the first time."""

    @cache
    def browser(name):
        programs = [next(filter(None, map(shutil.which, names)), None) for names in PROGRAMS[name]]
        if not all(programs):
            needed = " and ".join(names[0] for names in PROGRAMS[name])
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {needed} on PATH.")
        return stack.enter_context(started(name, tmp_path_factory.mktemp(name), programs))

    with ExitStack() as stack:
        yield browser


@pytest.fixture
def visit(running_browsers, browser_name):
    """Opens a file in a new tab. In Chromium, an error in the page or a refused request fails the test."""
    browser = running_browsers(browser_name)
    session = browser.session
    first = session.send("GetWindowHandle")
    tabs = []

    def open_tab(path, width=None):
        session.send("SwitchToWindow", handle=first)
        tabs.append(Tab(browser))
        tabs[-1].open(path, width)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        if tab.is_open:
            tab.send("ExecuteScript", script="try { localStorage.clear() } catch {}", args=[])
            tab.close()
    session.send("SwitchToWindow", handle=first)
    for file in browser.downloads.iterdir():
        file.unlink()
    if browser_name == "chromium":
        assert session.send("Log", type="browser") == []
