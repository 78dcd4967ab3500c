"""Valid YAML that doesn't say what its author meant."""

import re
from collections.abc import Iterator
from functools import cached_property

from quizgen.authoring.source import Source
from quizgen.errors import QuizgenError
from quizgen.yaml_nodes import Items, Node, Pairs, Scalar

DECIMAL_COMMA = "Write decimals with a point (0.5), and thousands without a comma (1000)."

# Text under these keys is shown to students, so losing its end would go unnoticed.
_PROSE_KEYS = {"title", "instructions", "text", "feedback", "solution", "hints", "events", "choices"}
_ESCAPES = dict(zip("\a\b\x1b\f\v\r\t\n\x85\u2028\u2029", "abefvrtnNLP", strict=True))
_ESCAPED = re.compile(f"([{''.join(_ESCAPES)}])([A-Za-z]*)")
# \n, \r and \t are often meant, so they count only where they start a LaTeX command.
_LATEX = re.compile(r"[^nrt].*|n(e[gq]?|ot|otin|u|abla|mid)|r(ho|ight.*|m)|t(heta|imes|ext.*|frac|ilde|au|o)")
_NUMBER_LIST = re.compile(r"\[([-0-9.,;%\s]*)\]")


class Traps:
    def __init__(self, source: Source) -> None:
        self.source = source

    def find(self, node: Node, question: str | None, keys: tuple[str, ...] = ()) -> Iterator[QuizgenError]:
        """The traps in a node, which is reached through these keys."""
        if isinstance(node, Scalar):
            trap = self._latex_escape(node) or (self._lost_end(node) if _is_prose(keys) else None)
        else:
            trap = self._split_by_commas(node) if node.in_brackets else None
            trap = trap or self._lone_decimal(node, keys)
        if trap:
            culprit, problem, fix = trap
            yield QuizgenError(problem, fix, self.source.place(culprit, question))
        elif isinstance(node, Pairs):
            for key, value in node.items():
                yield from self.find(value, question, (*keys, key))
        elif isinstance(node, Items):
            for item in node:
                yield from self.find(item, question, (*keys, "-"))

    def _latex_escape(self, text: Scalar) -> tuple[Node, str, str] | None:
        if text.style != '"':
            return None
        for match in _ESCAPED.finditer(text):
            command = _ESCAPES[match[1]] + match[2]
            if not _LATEX.fullmatch(command) or (match[1] == "\n" and "$" not in text):
                continue
            if any(f"\\{command}" in line for line in self.source.lines_of(text)):
                problem = f"In double quotes, YAML turns the start of \\{command} into a control character."
                return text, problem, "Use 'single quotes' or a '|' block."
        return None

    def _lost_end(self, text: Scalar) -> tuple[Node, str, str] | None:
        """A comment has a space after its '#', or follows a finished sentence or a wide gap."""
        if text.style or not text:
            return None
        _, found, rest = self.source.lines[text.end_line - 1].partition(f"{text.split()[-1]} #")
        looks_like_text = r"[0-9]" if text[-1] in ".?!" else r"[^\s#]| of\b| [0-9]+\s*([.,?]|$)"
        if not found or not re.match(looks_like_text, rest):
            return None
        return (
            text,
            f"YAML reads '#{rest[:30]}' as a comment, so this text ends at '{text[-30:]}'.",
            "Put the text in 'single quotes'. If it is a comment, put two spaces before the '#'.",
        )

    def _split_by_commas(self, node: Items | Pairs) -> tuple[Node, str, str] | None:
        inside = node if isinstance(node, Items) else [part for pair in node.items() for part in pair]
        plain = [part for part in inside if isinstance(part, Scalar) and not part.style]
        opened = next((part for part in plain if part.count("(") > part.count(")")), None)
        if opened and any(part.count("(") < part.count(")") for part in plain):
            problem = f"Inside {{ }} or [ ], YAML splits '{opened}, ...)' at its commas."
            return opened, problem, "Put it in 'single quotes', or on a line of its own without the brackets."
        if isinstance(node, Items):
            if (node.line, *plain) in self._lists_with_decimal_commas:
                problem = f"YAML splits this list at every comma, into {', '.join(plain[:8])}."
                return node, problem, f"{DECIMAL_COMMA} Put a space after each comma between items."
            return None
        return self._stray_key(node)

    def _lone_decimal(self, node: Items | Pairs, keys: tuple[str, ...]) -> tuple[Node, str, str] | None:
        """[0,5] may be one number or two. A row of counts, or a param's [0,1] or [2,5], is clearly two."""
        if not (isinstance(node, Items) and len(node) == 2 and all(isinstance(one, Scalar) for one in node)):
            return None
        written = ",".join(map(str, node))
        in_doubt = keys[-1:] == ("accept",) or (keys[:1] == ("params",) and node[0] == "0" and node[1] != "1")
        if not (in_doubt and re.fullmatch("-?[0-9]+,[0-9]+%?", written)):
            return None
        if f"[{written}]" not in self.source.lines[node.line - 1]:
            return None
        problem = f"YAML reads [{written}] as two numbers, {node[0]} and {node[1]}."
        return node, problem, f"{DECIMAL_COMMA} Put a space after each comma between items."

    def _stray_key(self, node: Pairs) -> tuple[Node, str, str] | None:
        for key, value in node.items():
            assert isinstance(key, Scalar)
            if not (isinstance(value, Scalar) and value.unwritten):
                continue
            if not any(node.values()):
                fix = "Write {key: value}, with a space after the colon. Put text in 'single quotes'."
                return key, f"YAML reads '{key}' in these braces as a key without a value.", fix
            if re.fullmatch(r"[0-9]+\s*%?", key):
                return key, f"YAML ends the number at the comma before '{key}'.", DECIMAL_COMMA
            if ":" in key:
                return key, f"YAML reads '{key}' as one word.", "Put a space after the colon."
            problem = f"Inside {{ }}, YAML ends the text at the comma before '{key[:30]}'."
            return key, problem, "Put the whole text in 'single quotes'."
        return None

    @cached_property
    def _lists_with_decimal_commas(self) -> set[tuple[object, ...]]:
        """The line and items of each list such as [0,5, 1,5] or [1,000]. [1,2,3] is fine."""
        text = self.source.text
        found: set[tuple[object, ...]] = set()
        line, counted = 1, 0
        for match in _NUMBER_LIST.finditer(text):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            numbers = match[1]
            mixed = re.search("[0-9],[0-9]", numbers) and re.search(", +[-0-9]|;", numbers)
            if (mixed and "." not in numbers) or re.search("[0-9],0[0-9]", numbers):
                found.add((line, *(item.strip() for item in numbers.split(",") if item.strip())))
        return found


def _is_prose(keys: tuple[str, ...]) -> bool:
    if keys[:1] == ("params",):
        return "-" in keys
    named = [key for key in keys if key != "-"]
    return bool(named) and (named[0] == "events" or named[-1] in _PROSE_KEYS)
