"""Running `quizgen mark`, and using its pages with and without a browser."""

import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit

from bs4 import BeautifulSoup

from tests.html.browsers import eventually

ESSAY = {"type": "written", "points": 4, "solution": "A point for each step."}


class Reply(NamedTuple):
    status: int
    text: str
    location: str | None


class Server:
    def __init__(self, process, address):
        self.process, self.address = process, address

    def request(self, path="", fields=None, **headers):
        target = urlsplit(urljoin(self.address, path))
        body = None if fields is None else urlencode(fields, doseq=True)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        with closing(HTTPConnection(target.netloc, timeout=90)) as connection:
            connection.request(
                "GET" if body is None else "POST", f"{target.path}?{target.query}", body, headers
            )
            reply = connection.getresponse()
            return Reply(reply.status, reply.read().decode(), reply.getheader("Location"))

    def page(self, path=""):
        reply = self.request(path)
        if reply.status == 302:
            return self.page(reply.location)
        assert reply.status == 200, reply.text
        return Page(self, path, BeautifulSoup(reply.text, "html.parser"))


class Page(NamedTuple):
    server: Server
    path: str
    html: BeautifulSoup

    def text(self, selector="body"):
        return " ".join(self.html.select_one(selector).get_text(" ").split())

    def follow(self, words):
        link = next(link for link in self.html.select("a") if words in " ".join(link.get_text().split()))
        return self.server.page(link["href"])

    def form(self, selector="main form", **typed):
        """Its address and its fields."""
        form = self.html.select_one(selector)
        fields = {
            one["name"]: one.get("value", one.text) for one in form.select("[name]:not([type=checkbox])")
        }
        fields["card"] = [one["value"] for one in form.select("[name=card]")]
        fields["remark"] = [one["value"] for one in form.select("[checked]")]
        return form.get("action", self.path), fields | {
            name.replace("_", "-"): v for name, v in typed.items()
        }

    def send(self, selector="main form", **typed):
        return self.server.request(*self.form(selector, **typed))

    def save(self, selector="main form", **typed):
        reply = self.send(selector, **typed)
        assert reply.status == 201, reply.text
        return self.server.page(reply.location)

    def remark(self, words):
        return next(one.input["value"] for one in self.html.select(".remark") if words in one.text)


@contextmanager
def served(folder, *options):
    command = [sys.executable, "-c", "from quizgen.cli import main; main()", "mark", folder, "--no-browser"]
    with subprocess.Popen([*map(str, (*command, *options))], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process, next(line.strip() for line in process.stdout if "http://" in line))
        finally:
            process.kill()


def go(tab, keys):
    """Press keys that lead to another page, and wait for it."""
    tab.evaluate("window.isLeft = true")
    tab.press(keys)

    def has_arrived():
        with suppress(Exception):  # a page that is being left runs no script
            return tab.evaluate("!window.isLeft && document.readyState === 'complete'")

    eventually(has_arrived, seconds=20)
