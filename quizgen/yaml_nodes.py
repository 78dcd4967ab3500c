"""YAML -> nodes that know their lines, with every scalar left as text."""

import re
from typing import Any, TypeAlias

import yaml

from quizgen.errors import Place, QuizgenError, raise_all

MAX_DEPTH = 50
MAX_EXPANDED_SIZE = 10_000_000
_NODE_SIZE = 8  # what a node counts for, beside its text


class Scalar(str):
    """YAML text, with the line it starts on and its quoting: '', ', ", | or >."""

    line: int = 0
    end_line: int = 0
    style: str = ""
    unwritten: bool = False  # the value of a key without a colon, such as the 75 of {1: 0,75}


class Items(list["Node"]):
    line: int = 0
    end_line: int = 0
    in_brackets: bool = False


class Pairs(dict[str, "Node"]):
    """A YAML mapping. Its keys are Scalars, so they know their lines too."""

    line: int = 0
    end_line: int = 0
    in_brackets: bool = False


Node: TypeAlias = Scalar | Items | Pairs


def load_yaml(text: str, source: str, *, aliases: bool = True) -> Node:
    """Parse one document. Every scalar stays text; an empty document is an empty Scalar."""
    builder = _Builder(text, source, aliases)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, source) from None
    raise_all(builder.repeated_keys)
    return Scalar() if builder.root is None else builder.root


class _Builder:
    """Builds nodes from parser events, so that depth and size are checked before they cost anything."""

    def __init__(self, text: str, source: str, aliases: bool) -> None:
        self.text = text
        self.scalar_end = 0  # where in the text the last scalar ended
        self.source = source
        self.aliases = aliases
        self.root: Node | None = None
        self.repeated_keys: list[QuizgenError] = []
        self.size = 0
        self.open: list[tuple[Any, Items, int]] = []  # start event, children, size at its start
        self.anchors: dict[str, tuple[Node, int]] = {}

    def take(self, event: Any) -> None:
        first, last = event.start_mark, event.end_mark
        line, end_line = first.line + 1, last.line + 1
        if getattr(event, "tag", None):
            raise self.error(f"YAML reads '{event.tag}' as a tag.", "Put the text in 'quotes'.", line)
        if isinstance(event, yaml.ScalarEvent):
            scalar = Scalar(event.value)
            scalar.line, scalar.end_line, scalar.style = line, end_line, event.style or ""
            if not (scalar or scalar.style):
                scalar.unwritten = ":" not in self.text[self.scalar_end : first.index]
            self.scalar_end = last.index
            self.size += len(scalar) + _NODE_SIZE
            self.add(scalar, event.anchor, len(scalar) + _NODE_SIZE)
        elif isinstance(event, yaml.AliasEvent):
            self.add_alias(event.anchor or "", line)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.open) >= MAX_DEPTH:
                raise self.error(f"This is nested more than {MAX_DEPTH} deep.", "Flatten it.", line)
            self.open.append((event, Items(), self.size))
            self.size += _NODE_SIZE
        elif isinstance(event, yaml.CollectionEndEvent):
            start, children, size_before = self.open.pop()
            node = self.pairs(children) if isinstance(event, yaml.MappingEndEvent) else children
            node.line, node.end_line = start.start_mark.line + 1, line
            node.in_brackets = bool(start.flow_style)
            self.add(node, start.anchor, self.size - size_before)

    def add(self, node: Node, anchor: str | None, size: int) -> None:
        if anchor:
            self.anchors[anchor] = node, size
        if self.open:
            self.open[-1][1].append(node)
        elif not self.root:
            self.root = node
        elif node:
            raise self.error("A second YAML document starts here.", "Remove the '---' line.", node.line)

    def add_alias(self, name: str, line: int) -> None:
        if not self.aliases or name not in self.anchors:
            problem = "has no anchor above it" if self.aliases else "is not allowed in this file"
            raise self.error(f"The alias '*{name}' {problem}.", "If it is text, put it in 'quotes'.", line)
        node, size = self.anchors[name]
        self.size += size
        if self.size > MAX_EXPANDED_SIZE:
            raise self.error("With its aliases expanded, this file is too large.", "Use fewer aliases.", line)
        self.add(node, None, size)

    def pairs(self, children: Items) -> Pairs:
        pairs = Pairs()
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise self.error("YAML reads these brackets as structure, not as text.", _BRACES, key.line)
            if key == "<<" and not key.style:
                merged += value if isinstance(value, Items) else [value]
            elif key in pairs and (value or pairs[key]):  # two bare keys are pieces of split text
                self.repeated_keys.append(
                    self.error(f"The key '{key}' is repeated.", "Remove or rename one of them.", key.line)
                )
            else:
                pairs[key] = value
        for other in merged:
            if not isinstance(other, Pairs):
                raise self.error("'<<' merges only mappings.", "Give it a mapping's alias.", other.line)
            pairs.update({key: value for key, value in other.items() if key not in pairs})
        return pairs

    def error(self, problem: str, fix: str, line: int) -> QuizgenError:
        return QuizgenError(problem, fix, Place(self.source, line))


_BRACES = "Put text that starts with '{{' or '[' in 'single quotes', or on its own line after '|'."
_TRAPS = [
    (r"\t", "Indent with spaces, not tabs."),
    (r"^```", "Delete the ``` lines around the text."),
    (r"(^\s*-|:)\s+\{\{", _BRACES),
    (r'"[^"]*\\', "A backslash is special in double quotes. Use 'single quotes' or a '|' block."),
    (r"[{\[][^'\"}\]]* #.*[}\]]", "YAML reads '#' as the start of a comment. Put the text in 'quotes'."),
    (r"[{\[].*(\?|\{\{|\|)", "Inside { } or [ ], put text with '?', ',' or '{{' in 'single quotes'."),
    (r":\s+[^'\"{\[].*:(\s|$)", "Put text that holds ': ' in 'single quotes', or on its own line after '|'."),
    (r":\s+[%@`*]", "Put text that starts with this sign in 'single quotes'."),
]


def _syntax_error(error: yaml.YAMLError, text: str, source: str) -> QuizgenError:
    lines = text.split("\n")
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return QuizgenError("There is a control character here.", "Delete it.", Place(source, line))
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark is not None] or [0]
    problem = f"This is not valid YAML: {getattr(error, 'problem', error)}."
    for number in numbers:
        for pattern, fix in _TRAPS:
            if re.search(pattern, lines[number][:300]):
                return QuizgenError(problem, fix, Place(source, number + 1))
    # YAML takes a no-break space for a letter, and may stumble only some lines later.
    if pasted := re.search(r"^ *(?:- +)?(?:-|[\w-]+:)?\xa0", text, re.MULTILINE):
        fix = "This line has a no-break space, as pasted text often does. Type an ordinary one."
        return QuizgenError(problem, fix, Place(source, text.count("\n", 0, pasted.end()) + 1))
    fix = "Check the indentation, quotes and brackets on this line and the one above."
    return QuizgenError(problem, fix, Place(source, numbers[0] + 1))
