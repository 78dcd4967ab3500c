"""An exam's language: its tag, its decimal mark, and its file of strings, checked against the English."""

import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

from quizgen import english
from quizgen.authoring.reader import Reader
from quizgen.authoring.source import is_file
from quizgen.errors import Place, QuizgenError, collecting, each_error, raise_all, suggestion
from quizgen.files import decode_text, read_bytes
from quizgen.records.paper import Language
from quizgen.yaml_nodes import Node, Pairs, Scalar, load_yaml

MAX_SIZE = 1 << 20
MAX_LENGTH = 2000  # of one string

_MOST_HELPED = 100  # faults, since finding the nearest key is slow
_BRACED = re.compile(r"\{+[^{}]*\}+")
_SEE_ALL = "'quizgen strings' prints every key with its English text."
_QUOTE = "Write one piece of text. If it starts with { or [, put it in quotes."


def read_language(reader: Reader, settings: Any) -> tuple[Language, dict[str, str]]:
    """The language, with the strings that differ from this release's English; and all those written."""
    strings: dict[str, str] = {}
    if "strings" in settings:
        with collecting(reader.errors, reader.place(settings["strings"])):
            strings = _Strings(reader.source.path.parent / settings["strings"], reader.errors).read()
    primary, dash, rest = settings.get("language", "en").strip().partition("-")
    decimal = settings.get("decimal", ".").strip()
    originals = english.all_entries() if strings else {}
    own = {key: text for key, text in strings.items() if text != originals[key]}
    return Language(own, "," if decimal == "," else ".", primary.lower() + dash + rest), strings


def read_strings(path: Path) -> dict[str, str]:
    errors: list[QuizgenError] = []
    strings = _Strings(path, errors).read()
    raise_all(errors)
    return strings


class _Strings:
    def __init__(self, path: Path, errors: list[QuizgenError]) -> None:
        self.path = path
        self.errors = errors
        self.english = english.all_entries()
        self.sections = english.section_names()
        self.texts: dict[str, str] = {}
        self.lines: dict[str, int] = {}

    def read(self) -> dict[str, str]:
        first = len(self.errors)
        for key, written_key, value in self._entries(self._load()):
            if key in english.RETIRED:
                continue
            if key not in self.english:
                near = suggestion(key, self.english if len(self.errors) < _MOST_HELPED else (), _SEE_ALL)
                self._fault(written_key.line, f"There is no string '{key[:60]}'.", near)
            elif key in self.lines:
                problem = f"'{key}' is already given on line {self.lines[key]}."
                self._fault(written_key.line, problem, "Remove one of them.")
            else:
                self.lines[key] = written_key.line
                self._take(key, value)
        self._check_typed_words()
        self.errors[first:] = sorted(self.errors[first:], key=lambda one: (one.place and one.place.line) or 0)
        return dict(sorted(self.texts.items()))

    def _fault(self, line: int, problem: str, fix: str) -> None:
        self.errors.append(QuizgenError(problem, fix, Place(str(self.path), line or 1)))

    def _load(self) -> Node:
        if not is_file(self.path):
            fix = "Give its path from the exam's folder. To start one, run 'quizgen strings --out FILE'."
            raise QuizgenError(f"There is no strings file '{self.path}'.", fix)
        text = re.sub("\r\n?", "\n", decode_text(read_bytes(self.path, MAX_SIZE), str(self.path)))
        try:
            return load_yaml(text, str(self.path), aliases=False)
        except QuizgenError as error:
            for one in each_error(error):
                line = text.split("\n")[one.place.line - 1] if one.place and one.place.line else ""
                if re.match(r"[^:]*:\s+\{\w+\}", line):
                    one.fix = "Put text that starts with a {field} in quotes."
            raise

    def _entries(self, root: Node) -> Iterator[tuple[str, Any, Node]]:
        """Each entry's full key, its key as written, and its value."""
        if not isinstance(root, Pairs):
            if root:
                fix = f"Write lines such as 'paper.answer: Antwort'. {_SEE_ALL}"
                self._fault(root.line, "A strings file is a mapping from keys to text.", fix)
            return
        key: Any
        for key, value in root.items():
            if "." in key:
                yield str(key), key, value
            elif key not in self.sections:
                full = [name for name in self.english if name.partition(".")[2] == key]
                listed = f"The sections are {', '.join(self.sections)}."
                fix = f"Write '{full[0]}', or indent it under its section." if full else listed
                self._fault(
                    key.line, f"There is no section '{key[:60]}'.", suggestion(key, self.sections, fix)
                )
            elif isinstance(value, Pairs):
                yield from ((f"{key}.{entry}", entry, text) for entry, text in value.items())
            elif value:
                fix = "Put its entries below it, indented, each as 'key: text'."
                self._fault(key.line, f"'{key}' is a section, so it must hold a mapping.", fix)

    def _take(self, key: str, value: Node) -> None:
        line = self.lines[key]
        if not isinstance(value, Scalar):
            self._fault(
                line, f"'{key}' can't be a {'mapping' if isinstance(value, Pairs) else 'list'}.", _QUOTE
            )
        elif not value.strip():
            self._fault(line, f"'{key}' is empty.", "Write its text, or remove the line to keep the English.")
        elif len(value) > MAX_LENGTH:
            self._fault(line, f"'{key}' is longer than {MAX_LENGTH:,} characters.", "Shorten it.")
        else:
            # Not split(), which would lose no-break spaces.
            self.texts[key] = re.sub(r"[ \t\n]+", " ", value).strip(" ")
            self._check_fields(key)

    def _check_fields(self, key: str) -> None:
        wanted, used = (dict.fromkeys(_BRACED.findall(texts[key])) for texts in (self.english, self.texts))
        line, original = self.lines[key], f"The English is: {self.english[key]}"
        unknown = [field for field in used if field not in wanted]
        for field in unknown:
            fix = f"Leave fields as they are, untranslated. {original}"
            self._fault(line, f"'{key}' has no field {field[:60]}.", fix)
        # An unknown field is most often the missing one, renamed. A singular may spell out its 'one'.
        missing = [field for field in wanted if field not in used]
        if len(missing) > len(unknown) and not key.endswith("-one"):
            self._fault(line, f"'{key}' leaves out {', '.join(missing)}.", f"Put it back. {original}")

    def _check_typed_words(self) -> None:
        """Words that students type must each mean one thing."""
        commands = [key for key in self.english if key.partition(".")[2].startswith("word-")]
        for key in commands:
            if re.search(r"[\s/]", self.texts.get(key, "")):
                fix = "Write one word without the slash, or join words with a hyphen."
                self._fault(self.lines[key], f"Students type '{key}', so it must be one word.", fix)
        texts = self.english | self.texts
        for one, other in (
            *combinations(commands, 2),
            ("take.yes", "take.no"),
            ("paper.true", "paper.false"),
        ):
            if texts[one].casefold() == texts[other].casefold():
                line = max(self.lines.get(one, 0), self.lines.get(other, 0))
                self._fault(
                    line, f"'{one}' and '{other}' are both '{texts[one][:60]}'.", "Change one of them."
                )
