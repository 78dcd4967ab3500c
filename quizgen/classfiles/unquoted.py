"""Quoting the typed answers that YAML would cut short or refuse. Line numbers stay the same.

An unquoted answer runs up to the next key. Whether a '#' in it starts a comment depends on the question,
so that is left to marking.
"""

import json
import re
from collections.abc import Callable

_KEY = r"\w[\w ().-]{0,40}:(?:[ \t]+|$)"
_ENTRY = re.compile(rf"(?P<indent> *)(?=- |{_KEY})(?P<dash>- +)?(?P<key>{_KEY})?(?P<value>.*)")
_DELIMITED = tuple("\"'[{|>")
_NUMBERED = r"(?:q|question)? ?\d+\W?[a-z]?\W?"
_NUMBERED_KEY = re.compile(rf"{_NUMBERED}:(?:\s|$)", re.IGNORECASE)
# Not what may be a mistyped key, such as '2) B': that answer must not vanish into the one above.
_PROSE = re.compile(rf"(?!{_NUMBERED}|{_KEY})[^\W\d]", re.IGNORECASE)


def with_answers_quoted(text: str, is_field: Callable[[str], bool]) -> str:
    """A key that `is_field` holds no answer, so YAML's own rules apply to its line."""
    if text.lstrip().startswith("{"):
        return text
    lines, start = re.split(r"\r\n?|\n", text), 0
    while start < len(lines):
        entry, end = _ENTRY.fullmatch(lines[start]), start + 1
        if entry:
            depth = entry.start("key") if entry["key"] else len(entry["indent"])
            first = _first_content(entry["value"], lines, end)
            if first.startswith(_DELIMITED):
                end = _end(lines, end, depth, _is_inside)
            elif not is_field(entry["key"] or "") and not _holds_entries(entry, lines, end, depth):
                end = _end(lines, end, depth, _continues)
                lines[start:end] = _quoted_if_at_risk(entry, lines[start + 1 : end], depth)
        start = end
    return "\n".join(lines)


def _is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _next_content(lines: list[str], start: int) -> str:
    return next((lines[index] for index in range(start, len(lines)) if _is_content(lines[index])), "")


def _first_content(value: str, lines: list[str], start: int) -> str:
    return value if _is_content(value) else _next_content(lines, start).lstrip()


def _holds_entries(entry: re.Match[str], lines: list[str], start: int, depth: int) -> bool:
    """Whether parts, or a list, are nested under it."""
    inner = None if _is_content(entry["value"]) else _ENTRY.fullmatch(_next_content(lines, start))
    return inner is not None and len(inner["indent"]) + bool(inner["dash"]) > depth


def _end(lines: list[str], start: int, depth: int, belongs: Callable[[str, int], bool]) -> int:
    return next((index for index in range(start, len(lines)) if not belongs(lines[index], depth)), len(lines))


def _is_inside(line: str, depth: int) -> bool:
    return not _is_content(line) or _indent(line) > depth


def _continues(line: str, depth: int) -> bool:
    return (
        not _NUMBERED_KEY.match(line.lstrip())
        if _is_inside(line, depth)
        else bool(_PROSE.match(line.lstrip()))
    )


def _quoted_if_at_risk(entry: re.Match[str], more: list[str], depth: int) -> list[str]:
    answer = "\n".join(line.strip() for line in [entry["value"], *more]).strip()
    if not re.search(r"(?:^|\s)#|^&", answer) and all(_is_inside(line, depth) for line in more):
        return [entry[0], *more]
    lead = entry[0][: entry.start("value")].rstrip()
    return [f"{lead} {json.dumps(answer, ensure_ascii=False)}", *[""] * len(more)]
