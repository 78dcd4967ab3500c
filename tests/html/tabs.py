"""A page in a browser's tab, used as a student would. Elements are named by CSS selectors."""

import shutil
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image

from quizgen.rendering.html.paper import paper_html
from tests.html.browsers import eventually
from tests.support import write
from tests.terminal.papers import paper

BACKSPACE, TAB, ENTER, ESCAPE, DOWN = "\ue003", "\ue004", "\ue007", "\ue00c", "\ue015"
SHARED = {"name": "3", "student": None, "student_name": ""}
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});"""


def page_file(file="mine.html", before="", **changes):
    """`before` is a script to run first, which the page's policy must be lifted for."""
    html = paper_html(paper(**changes))
    if before:
        html = html.replace('<meta http-equiv="Content-Security-Policy"', f"<script>{before}</script><meta")
    return write(Path(file), html)


class Tab:
    in_front = None

    def __init__(self, browser):
        self.browser = browser
        # WebKit doesn't bring a tab to the front, and so never paints it.
        kind = "window" if browser.name == "webkit" else "tab"
        self._handle = browser.session.send("NewWindow", type=kind)["handle"]
        self._framed = False
        self.is_open = True

    def send(self, command, /, **fields):
        session = self.browser.session
        if Tab.in_front is not self:
            session.send("SwitchToWindow", handle=self._handle)
            Tab.in_front = self
            if self._framed:
                session.send("SwitchToFrame", id=0)
        return session.send(command, **fields)

    def open(self, path, width=None):
        """A file or an address. No browser's window gets as narrow as a phone, so `width` is a frame's."""
        if width:
            frame = f'<iframe src="{path.resolve().as_uri()}" width="{width}" height="600" style="border: 0">'
            path = write(Path("frame.html"), f'<!DOCTYPE html><body style="margin: 0">{frame}</iframe>')
        self.send("Navigate", url=path if isinstance(path, str) else path.resolve().as_uri())
        self._framed = bool(width)
        if width:
            self.send("SwitchToFrame", id=0)

    def reload(self):
        self.send("Refresh")

    def close(self):
        self.send("CloseWindow")
        self.is_open = False

    def evaluate(self, expression, *arguments):
        return self.send("ExecuteScript", script=f"return {expression}", args=arguments)

    def each(self, selector, expression):
        """The expression's value for each element, which it calls `one`."""
        return self.evaluate(
            f"[...document.querySelectorAll(arguments[0])].map(one => {expression})", selector
        )

    def text(self, selector):
        """Empty for what is not shown."""
        [text] = self.each(selector, "one.getClientRects().length ? one.innerText.trim() : ''")
        return text

    def click(self, selector):
        self.each(selector, "one.scrollIntoView({block: 'center'})")  # WebKit may stop short of it
        self.send("ElementClick", id=self._element(selector))

    def type(self, selector, keys):
        """Over whatever the field holds."""
        self.each(selector, "(one.focus(), one.select())")
        self.press(keys)

    def press(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def answer(self, number, text):
        """As if pasted, since no keyboard has every character."""
        paste = (
            "Object.assign(field, {value: arguments[1]}).dispatchEvent(new Event('input', {bubbles: true}))"
        )
        steps = f"field.focus(), {paste}, field.blur()"
        self.evaluate(
            f"(field => ({steps}))(document.getElementById(arguments[0]))", f"answer-{number}", text
        )

    def answers(self):
        given = self.each(".part :is([type=text], textarea, :checked)", "[one.name, one.value]")
        return {number: response for number, response in given if response}

    def save(self):
        self.click("#save")
        return self.download()

    def download(self):
        """The file that the page names, once it has arrived."""
        [name] = [word for word in self.text("#saved").replace(",", " ").split() if word.endswith(".yaml")]
        path = self.browser.downloads / name
        eventually(lambda: path.exists() and path.stat().st_size, seconds=20)
        Path("downloads").mkdir(exist_ok=True)
        return Path(shutil.copy(path, "downloads"))

    def picture(self, selector):
        """The part of the one element that fits in the window."""
        self.evaluate("document.fonts.ready.then(() => null)")
        self.each(selector, "one.scrollIntoView({block: 'center'})")
        self.evaluate("new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted)))")
        box = self.each(selector, "one.getBoundingClientRect().toJSON()")[0]
        if self._framed:
            self.send("SwitchToFrame", id=None)
        window = Image.open(BytesIO(b64decode(self.send("TakeScreenshot")))).convert("RGB")
        if self._framed:
            self.send("SwitchToFrame", id=0)
        edges = box["left"], max(box["top"], 0), box["right"], min(box["bottom"], window.height)
        return window.crop(tuple(map(round, edges)))

    def emulate(self, command, **fields):
        self.send("DevTools", cmd=f"Emulation.{command}", params=fields)

    def _element(self, selector):
        [reference] = self.send("FindElement", using="css selector", value=selector).values()
        return reference
