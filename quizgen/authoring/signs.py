"""Signs within a line that Markdown would take for markup, where the author meant the sign itself."""

import re
from collections.abc import Callable

from markdown_it.tree import SyntaxTreeNode

_ADDRESS = r"(?:[a-zA-Z]+://|mailto:|www\.|\.{0,2}/[a-zA-Z]{2}|[#][a-zA-Z]|[\w./%@-]{1,99}\.[a-zA-Z]{2,4}\b)"
_CODE = r"""^[ ]*(?P<marks>```++|~~~++)[^`\n]*\n.*?(?:^[ ]*(?P=marks)|\Z)
    | (?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*\n).)+?(?<!`)(?P=ticks)(?!`)"""
_COMMANDS = (
    "alpha|beta|gamma|theta|lambda|mu|pi|sigma|Omega|cap|cup|mid|cdot|times|le|leq|ge|geq|ne|neq|approx|sim"
    "|pm|infty|sum|frac|sqrt|binom|bar|setminus|subset|item"
)
# A match's `sign` or `quote` is to print as it is. Its `latex` has strayed out of math.
# Other matches are passed over.
SIGN = re.compile(
    rf"""(?P<quote>(?<![\w`])``?)(?=\w[^`]{{0,200}}'[ .,;](?:[^`]{{0,200}}[ ])?``?\w)  # `this' and `that'
    | {_CODE}
    | (?<![\w)])!\[(?:[^\[\]]|\[[^\[\]]*\])*+\]\( | \\\{{\\\{{
    | (?P<latex>\\(?:[a-zA-Z]{{2,}}\{{[a-zA-Z*]*\}}?|(?:{_COMMANDS})(?![a-zA-Z\\])|[,;]))
    | (?P<sign>
        (?<=\])\((?![ <]*{_ADDRESS})  # E[X](1 - p) is no link
        | <(?=[^\s<>]+>)(?!{_ADDRESS})
        | \\(?=\([^\\]{{0,200}}?\)|\{{[^\\]{{0,200}}?\}}|\[[^\\\]]{{0,200}}\](?!\())  # A\(B or C)
    )
    | \\.""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_OPERAND_END = re.compile(r"(?:[0-9)\]}!%'′\ue001\ue003]|(?<![^\W\d])[A-Za-zα-ω])$")
_WORD = re.compile(r"[^\W\d]{3}")
_NO_PHRASE = re.compile(r"[)\]},;=/%|^]|[\W_]+$")
_SPACED_PRODUCTS = re.compile(r"[0-9\ue001] \0[0-9].*[0-9\ue001]\0 [0-9]")


def is_emphasis(node: SyntaxTreeNode, restored: Callable[[str], str]) -> bool:
    """Not so the stars of 5!*3!*2! and 2**n + 3**n, or the underscores of _{n}C_{r}."""
    before, after = (
        one.content if one and one.type == "text" else ""
        for one in (node.previous_sibling, node.next_sibling)
    )
    inside = "".join(one.content for one in node.walk(include_self=False) if not one.children)
    if _OPERAND_END.search(before[-2:]) and not (node.type == "strong" and _WORD.match(inside)):
        return False
    if node.markup == "_" and after.startswith(("{", "(")):
        return False
    if node.markup == "*" and _SPACED_PRODUCTS.fullmatch(f"{before[-2:]}\0{inside}\0{after[:2]}"):
        return False
    starts_a_word = node.markup.startswith("*") and not before[-1:].strip()
    return starts_a_word or not _NO_PHRASE.match(restored(inside))


def is_escaped_argument(match: re.Match[str]) -> bool:
    r"""E\[X\] and P\(A\) are brackets with Markdown's escapes, and no math."""
    inside = match["bracketed"] or match["parenthesised"]
    name = re.search(r"\b(?:[EPV]|Pr|Var|Cov|SD)$", match.string[max(match.start() - 4, 0) : match.start()])
    return bool(inside and name and "\\" not in inside and inside[0] not in "^_")


def is_two_prices(match: re.Match[str]) -> bool:
    """As in '$ 5 if X=1 and $ 10', 'US$5 or 5$' or '$5+$x'."""
    between, after = match["inline"], match.string[match.end() : match.end() + 2]
    if not re.match(r" ?\.?[0-9]", between or ""):
        return False
    if match.string[match.start() - 1 : match.start()].isupper() and " " in between:
        return True
    if re.match(r" ?\.?[0-9]", after) and re.search(r" [a-z]{2,} ", between) and "{" not in between:
        return True
    return between[-1] in "+-/,(" and bool(re.match(r"\w|\.[0-9]", after))
