"""Reading text and YAML with line numbers, and writing files so that a crash loses nothing."""

import os
import re
import shlex
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TypeAlias

import yaml

from quizgen.errors import Place, QuizgenError, raise_all

MAX_DEPTH = 50
MAX_EXPANDED_SIZE = 10_000_000
_NODE_SIZE = 8  # what a node counts for, beside its text
_ASIDE = re.compile(r"\.(.+)\.[0-9]+\.tmp")
_SWAP_PAUSES = (0.02, 0.1, 0.4)  # seconds


class Scalar(str):
    """YAML text, with the line it starts on and its quoting: '', ', ", | or >."""

    line: int = 0
    end_line: int = 0
    style: str = ""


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


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise QuizgenError(
            f"This file can't be read: {error.strerror}.", "Check its name and folder.", Place(str(path))
        ) from None
    if len(data) > limit:
        raise too_large(limit, str(path))
    return data


def too_large(limit: int, source: str) -> QuizgenError:
    problem = f"This file is larger than the limit of {size_text(limit)}."
    return QuizgenError(problem, "Check that it is the right file, or split it.", Place(source))


def size_text(size: int) -> str:
    return f"{size >> 20} MB" if size >= 1 << 20 else f"{size >> 10} KB"


def shell_word(word: str) -> str:
    """A path or value in a printed command. Double quotes work in every shell, where they are enough."""
    if re.fullmatch(r"[\w%=:,./+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]', word) else f'"{word}"'


def decode_text(data: bytes, source: str, encoding: str | None = None) -> str:
    """Bytes as text: UTF-8, UTF-16 or Windows-1252, unless an encoding is named."""
    return text_and_encoding(data, source, encoding)[0]


def text_and_encoding(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that writes it back as it was."""
    from charset_normalizer import from_bytes

    # Control characters and symbols are no reason to doubt an encoding, hence the threshold.
    readings = from_bytes(
        data,
        cp_isolation=[encoding] if encoding else ["utf_8", "utf_16", "cp1252"],
        threshold=100,
        preemptive_behaviour=False,
    )
    # Other text is almost never valid UTF-8, however odd the symbols look to the library.
    found = next((one for one in readings if "utf_8" in one.could_be_from_charset), readings.best())
    if found is None:
        raise QuizgenError(
            f"This file is not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}.",
            "Save it again as UTF-8.",
            Place(source),
        )
    return str(found), "utf_8_sig" if found.bom and found.encoding == "utf_8" else found.encoding


def load_yaml(text: str, source: str, *, aliases: bool = True) -> Node:
    """Parse one document. Every scalar stays text; an empty document is an empty Scalar."""
    builder = _Builder(source, aliases)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, source) from None
    raise_all(builder.repeated_keys)
    return Scalar() if builder.root is None else builder.root


class _Builder:
    """Builds nodes from parser events, so that depth and size are checked before they cost anything."""

    def __init__(self, source: str, aliases: bool) -> None:
        self.source = source
        self.aliases = aliases
        self.root: Node | None = None
        self.repeated_keys: list[QuizgenError] = []
        self.size = 0
        self.open: list[tuple[Any, Items, int]] = []  # start event, children, size at its start
        self.anchors: dict[str, tuple[Node, int]] = {}

    def take(self, event: Any) -> None:
        line, end_line = event.start_mark.line + 1, event.end_mark.line + 1
        if getattr(event, "tag", None):
            raise self.error(f"YAML reads '{event.tag}' as a tag.", "Put the text in 'quotes'.", line)
        if isinstance(event, yaml.ScalarEvent):
            scalar = Scalar(event.value)
            scalar.line, scalar.end_line, scalar.style = line, end_line, event.style or ""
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


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[IO[bytes]]:
    """Write a file aside and swap it in, so that it is either whole or as it was.

    `durable` waits for the disk. Files that can be made again from the key don't need that.
    """
    aside = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with aside.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            _swap(aside, path)
        except BaseException:
            aside.unlink(missing_ok=True)
            raise
    except OSError as error:
        fix = (
            "If it is open in Excel or another program, close it. Otherwise check the folder's permissions."
            if isinstance(error, PermissionError)
            else "Check the folder, close any other quizgen that writes this file, and run the command again."
            if isinstance(error, FileNotFoundError)
            else "Check the folder and the free space on its disk, then run the command again."
        )
        raise QuizgenError(f"This file can't be written: {error.strerror}.", fix, Place(str(path))) from None


def _swap(aside: Path, path: Path) -> None:
    # Windows refuses while any program has either file open, as a virus scanner briefly does.
    for pause in _SWAP_PAUSES:
        try:
            aside.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    aside.replace(path)


def unfinished_name(path: Path) -> str | None:
    """If this is a file that `replacing` has yet to swap in, the name that it would get."""
    found = _ASIDE.fullmatch(path.name)
    return found[1] if found else None


def write_file(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    with replacing(path, durable=durable) as file:
        file.write(content.encode() if isinstance(content, str) else content)
