"""Signs and numbers that only happen to start a line, where Markdown sees a list, a quote or a heading."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

_NUMBER = r"[$€£]?\.?[0-9]"
_OPERAND = re.compile(rf"{_NUMBER}|[(\ue002]|[A-Za-z](?![^\W\d]| [^\W\d]{{2}})|[A-Z][a-z]{{0,2}}[(\[]")
_OPERAND_END = re.compile(r"(?:[0-9)\]!%²³=\ue001\ue003]|(?<![^\W\d])[A-Za-z])$")
_SENTENCE_END = re.compile(r"(?:[.:?。：？]|[^\W\d]{2}!|\\)[*_\"”')]*$")
_MARKER = re.compile(r"[ \t>]*[0-9]*([-+*.)#=])")
_GREATER = re.compile(rf">(?==| ?-?{_NUMBER})")


class Sign(NamedTuple):
    """A character that is to print as it is."""

    line: int
    column: int


class Doubt(NamedTuple):
    line: int
    problem: str
    fix: str


def line_starts(root: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[Sign | Doubt]:
    for node in root.walk(include_self=False):
        if node.type in ("bullet_list", "ordered_list"):
            yield from _list(node, lines)
        elif node.type == "blockquote":
            yield from _quote(node, lines)
        elif node.type == "heading":
            yield from _heading(node, lines)


def _span(node: SyntaxTreeNode) -> tuple[int, int]:
    assert node.map
    return node.map


def _marker(line: int, lines: Sequence[str]) -> Iterator[Sign]:
    if match := _MARKER.match(lines[line]):
        yield Sign(line, match.start(1))


def _unfinished(node: SyntaxTreeNode, lines: Sequence[str]) -> str:
    """The line above, if this block breaks into its sentence."""
    previous = node.previous_sibling
    if previous is None or previous.type in ("heading", "fence", "table"):
        return ""
    above = lines[_span(node)[0] - 1].strip(" \t>")
    return "" if _SENTENCE_END.search(above[-20:]) else above


def _text(item: SyntaxTreeNode) -> str:
    return next((node.content for node in item.walk() if node.type == "inline"), "")


def _list(node: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[Sign | Doubt]:
    line, items, above = _span(node)[0], node.children, _unfinished(node, lines)
    is_operand = node.type == "bullet_list" and _OPERAND.match(_text(items[0]))
    in_table = _text(items[0]).startswith("|")
    if in_table or (above and len(items) == 1 and (is_operand or not node.level)):
        yield from (sign for item in items for sign in _marker(_span(item)[0], lines))
    elif node.type == "ordered_list":
        yield from _renumbered(items, lines)
    elif node.markup != "*" and _may_be_sum(items, above):
        yield Doubt(
            line,
            f"This '{node.markup}' may be a sign, and would print as a bullet.",
            "For a sign, move it to the end of the line above, or delete the space after it. "
            "For a list, start each item with '*'.",
        )


def _may_be_sum(items: Sequence[SyntaxTreeNode], above: str) -> bool:
    if len(items) == 1:
        return bool(re.match(_NUMBER, _text(items[0])))
    return bool(_OPERAND_END.search(above[-2:])) and all(_OPERAND.match(_text(item)) for item in items)


def _renumbered(items: Sequence[SyntaxTreeNode], lines: Sequence[str]) -> Iterator[Sign | Doubt]:
    """Markdown counts on from the first number, whatever the others are. All ones ask for just that."""
    if all(item.info == "1" for item in items):
        return
    expected = int(items[0].info)
    for item in items:
        if int(item.info) == expected:
            expected += 1
        elif _unfinished(item, lines):
            yield from _marker(_span(item)[0], lines)
        else:
            problem = f"This {item.info} continues a numbered list, so it would print as {expected}."
            fix = rf"Number the items in order. If it is no item, write {item.info}\{item.markup}"
            yield Doubt(_span(item)[0], problem, fix)
            return


def _quote(node: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[Sign]:
    start, end = _span(node)
    marked = [line for line in range(start, end) if lines[line].count(">") > node.level // 2]
    compared = {line: match for line in marked if (match := _GREATER.search(lines[line]))}
    if len(compared) == len(marked):
        yield from (Sign(line, match.start()) for line, match in compared.items())
    elif marked == [start] and _OPERAND_END.search(_unfinished(node, lines)[-2:]):
        yield Sign(start, lines[start].index(">"))


def _heading(node: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[Sign]:
    start, end = _span(node)
    if not node.markup.startswith("#"):
        if len(lines[end - 1].strip(" \t>")) == 1:  # too short for an underline
            yield from _marker(end - 1, lines)
    elif node.markup == "#" and (_unfinished(node, lines) or _text(node).startswith(("of ", "|"))):
        yield from _marker(start, lines)
