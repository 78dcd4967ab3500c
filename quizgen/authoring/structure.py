"""Checking a file against its JSON Schema, with messages that an author can act on."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator, ValidationError, validators

from quizgen.authoring.source import Source
from quizgen.authoring.traps import Traps
from quizgen.errors import QuizgenError, suggestion
from quizgen.expressions.evaluation import TRUTH_WORDS
from quizgen.yaml_nodes import Node, Pairs, Scalar

# A fault in one of these says nothing about the rest of its question, which can still be checked.
_INDEPENDENT_KEYS = {
    *("tags", "level", "points", "as", "options", "order", "digits", "space"),
    *("solution", "hints", "feedback"),
}


class Structure:
    """The faults in a file's structure, and what can be read in spite of them."""

    def __init__(self, source: Source, schema: str) -> None:
        self.source = source
        self.errors: list[QuizgenError] = []
        traps = Traps(source)
        faults: dict[int | None, list[ValidationError]] = defaultdict(list)
        for fault in _validator(schema).iter_errors(source.root):
            path = fault.absolute_path
            faults[int(path[1]) if len(path) > 1 and path[0] == "questions" else None].append(fault)
        for key, value in source.root.items() if isinstance(source.root, Pairs) else ():
            if key != "questions":
                self.errors += traps.find(value, None, (key,))
        self._report(faults[None], None)
        self.top_is_sound = not self.errors
        self.readable: list[Any] = []
        for index, entry in enumerate(source.entries):
            name = entry.get("id") if isinstance(entry, Pairs) else None
            question = str(name)[:100] if name and isinstance(name, str) else None
            # What a trap does to the structure would only confuse.
            if trapped := list(traps.find(entry, question)):
                self.errors += trapped
                continue
            self._report(faults[index], question)
            if all(_set_aside(fault, entry) for fault in faults[index]):
                self.readable.append(entry)

    def _report(self, faults: list[ValidationError], question: str | None) -> None:
        for fault in faults:
            for node, problem, fix in _explained(fault):
                self.errors.append(QuizgenError(problem, fix, self.source.place(node, question)))


def _set_aside(fault: Any, entry: Any) -> bool:
    """Take a faulty key out of its question, if the rest can be checked without it."""
    path = list(fault.absolute_path)[2:]
    if fault.validator == "additionalProperties":
        needed = fault.schema["properties"].keys() - _INDEPENDENT_KEYS
        keys = _unknown_keys(fault)
        if path or any(
            suggestion(key, needed, "") or not isinstance(fault.instance[key], str) for key in keys
        ):
            return False
    elif len(path) == 1 and path[0] in _INDEPENDENT_KEYS:
        keys = path
    else:
        return False
    for key in keys:
        entry.pop(key, None)
    return True


def _in_range(validator: Any, _: int, text: Any, schema: Any) -> Iterator[ValidationError]:
    if validator.is_type(text, "integer") and not schema["minimum"] <= int(text) <= schema["maximum"]:
        yield ValidationError("out of range")


def _keyword(_: Any, words: list[str], text: Any, __: Any) -> Iterator[ValidationError]:
    if not (isinstance(text, str) and text.lower() in words):
        yield ValidationError("not a keyword")


@cache
def _validator(name: str) -> Any:
    """The schemas give the types that an editor sees. Here every scalar is text that spells one."""
    types = Draft7Validator.TYPE_CHECKER.redefine_many(
        {
            "integer": lambda _, text: isinstance(text, str) and bool(re.fullmatch("[0-9]{1,9}", text)),
            "boolean": lambda _, text: isinstance(text, str) and text.lower() in TRUTH_WORDS,
        }
    )
    keywords = {"enum": _keyword, "maximum": _in_range}
    validator = validators.extend(Draft7Validator, keywords, type_checker=types)  # type: ignore[no-untyped-call]
    return validator(json.loads(Path(__file__).with_name(f"{name}.schema.json").read_bytes()))


def _unknown_keys(fault: Any) -> list[Scalar]:
    return [key for key in fault.instance if key not in fault.schema["properties"]]


def _explained(fault: Any) -> Iterator[tuple[Node, str, str]]:
    node, schema = fault.instance, fault.schema
    advice = schema["description"]
    subject = _subject(list(fault.absolute_path))
    if fault.validator == "additionalProperties":
        known = schema["properties"]
        for key in _unknown_keys(fault):
            keys = f"The keys here are {', '.join(known)}."
            yield (
                key,
                f"The key '{key[:60]}' is unknown here.",
                suggestion(key, known, "") or f"{advice} {keys}",
            )
    elif fault.validator == "required":
        for key in schema["required"]:
            misspelt = any(suggestion(other, [key], "") for other in _unknown_keys(fault))
            if key not in node and not misspelt:
                yield node, f"{subject} has no '{key}'.", advice
    elif node == "":
        yield node, f"{subject} is empty.", advice
    elif fault.validator == "enum":
        words = schema["enum"]
        fix = suggestion(node if isinstance(node, str) else "", words, f"Write one of: {', '.join(words)}.")
        yield node, f"{subject} can't be {_described(node)}.", fix
    elif schema.get("type") == "integer":
        wanted = f"a whole number from {schema['minimum']} to {schema['maximum']:,}"
        yield node, f"{subject} must be {wanted}, not {_described(node)}.", advice
    elif fault.validator in ("minItems", "minProperties"):
        yield node, f"{subject} has too few items: it needs {fault.validator_value}.", advice
    elif fault.validator in ("maxItems", "maxProperties"):
        yield node, f"{subject} has {len(node):,} items, and the limit is {fault.validator_value:,}.", advice
    else:
        yield node, f"{subject} can't be {_described(node)}.", advice


def _subject(path: list[str | int]) -> str:
    if not path:
        return "This file"
    if isinstance(path[-1], int):
        return f"Item {path[-1] + 1} of '{next(key for key in reversed(path) if isinstance(key, str))}'"
    return f"'{path[-1]}'"


def _described(node: Node) -> str:
    if isinstance(node, str):
        return f"'{node.strip()[:40]}'"
    return "a mapping" if isinstance(node, Pairs) else "a list"
