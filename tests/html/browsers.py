"""Starting the installed browsers, each with a home of its own.

Only Chromium can change its colour scheme as it runs, so the others start dark.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.html.webdriver import LOOPBACK, HttpSession, MarionetteSession

# What each needs on PATH. The first of a tuple that is found will do.
PROGRAMS = {
    "chromium": [("chromedriver",)],
    "firefox": [("firefox-esr", "firefox")],
    "webkit": [("WebKitWebDriver",), ("xvfb-run",)],
}


class Browser(NamedTuple):
    name: str
    session: HttpSession | MarionetteSession
    downloads: Path


def eventually(find, seconds=60):
    """The first true value that `find` gives."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.02)
    return found


@contextmanager
def started(name, home, programs):
    downloads = home / "Downloads"
    downloads.mkdir()
    with socket.create_server((LOOPBACK, 0)) as reserved:
        port = reserved.getsockname()[1]
    start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name]
    command, connect = start(home, downloads, port, *programs)
    environment = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    environment |= {"HOME": str(home), "GTK_THEME": "Adwaita:dark"}
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        eventually(lambda: process.poll() is not None or _listens(port))
        assert process.poll() is None, (home / "log").read_text(encoding="utf-8", errors="replace")
        with closing(connect()) as session:
            yield Browser(name, session, downloads)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _chromium(home, downloads, port, driver):
    # Chromium otherwise calls its maker's servers as it starts.
    flags = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    options = {
        "args": ["--headless", "--window-size=1280,900", f"--user-data-dir={home / 'profile'}", *flags],
        "prefs": {
            "download.default_directory": str(downloads),
            "profile.default_content_setting_values.automatic_downloads": 1,
        },
    }
    capabilities = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}}
    return [driver, f"--port={port}"], lambda: HttpSession(port, capabilities)


def _firefox(home, downloads, port, firefox):
    preferences = {
        "marionette.port": port,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "ui.systemUsesDarkTheme": 1,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (home / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [firefox, "--headless", "--marionette", "--offline", "--no-remote", "--profile", home]
    return command, lambda: MarionetteSession(port)


def _webkit(home, downloads, port, driver, xvfb_run):
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n', encoding="utf-8")
    screen = [xvfb_run, "--auto-servernum", "--auth-file", home / "xauthority"]
    return [*screen, driver, f"--host={LOOPBACK}", f"--port={port}"], lambda: HttpSession(port, {})
