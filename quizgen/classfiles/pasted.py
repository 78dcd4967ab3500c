"""Undoing what an email or a chat does to text that was pasted from it. Line numbers stay the same."""

import re

_LINE_START = re.compile(r"^([ \t\xa0]*)(?:([\w()]{1,20}:)\xa0)?", re.MULTILINE)


def without_fences(text: str) -> str:
    """The text without a Markdown code fence around it."""
    opening = re.match(r"(\s*)```\w*", text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def with_plain_spaces(text: str) -> str:
    """YAML with ordinary spaces for the tabs and no-break spaces in its indents and after its keys."""

    def plain(start: re.Match[str]) -> str:
        return " " * len(start[1].expandtabs(4)) + (f"{start[2]} " if start[2] else "")

    return _LINE_START.sub(plain, text)
