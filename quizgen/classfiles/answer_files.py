"""The answer file: one student's responses as YAML or JSON, written by a program or typed by hand."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from quizgen.classfiles.pasted import with_plain_spaces, without_fences
from quizgen.classfiles.unquoted import with_answers_quoted
from quizgen.errors import Place, QuizgenError
from quizgen.files import decode_text, size_text
from quizgen.records.marks import Submission
from quizgen.yaml_nodes import Scalar, load_yaml

MAX_ANSWER_FILE = 256 << 10
ANSWER_SUFFIXES = (".yaml", ".yml", ".json")

_NUMBER = re.compile(
    r"(?:q|question)?[\s._#-]*0*([0-9]{1,6})[\s._-]*(?:part\s*)?\(?([a-z]{0,2})[).:\s]*", re.IGNORECASE
)
_FIELDS = {
    "student": "student",
    "studentid": "student",
    "id": "student",
    "paper": "paper",
    "version": "paper",
    "code": "code",
    "saved": "saved",
    "answers": "answers",
}
_BYSTANDERS = {
    "name",
    "studentname",
    "fullname",
    "email",
    "date",
    "course",
    "class",
    "section",
    "exam",
    "title",
}
_SHAPE = "Write 'student: ID', then 'answers:', then an indented line for each answer, such as '2a: 0.57'."


def printed_number(text: str) -> str | None:
    """'2a' for `2a`, `2(A)`, `Q2a` or `Question 2 a`. None for text that is no question's number."""
    match = _NUMBER.fullmatch(text.strip()) if len(text) < 40 else None
    return match and match[1] + match[2].lower()


def answer_file_text(submission: Submission) -> str:
    fields = {name: getattr(submission, name) for name in ("student", "paper", "code", "saved")}
    lines = [f"{name}: {_quoted(value)}" for name, value in fields.items() if value is not None]
    answers = [f"  {number}: {_quoted(response)}" for number, response in submission.answers.items()]
    return "".join([*lines, "answers:\n", *answers])


def _quoted(text: str) -> str:
    """The text on one line, with its line end."""
    return yaml.safe_dump("".join(text), default_style='"', allow_unicode=True, width=sys.maxsize)


def read_answer_file(data: bytes, source: str) -> Submission:
    """A key that is neither a field nor a question's number is kept as written, for the grader to report."""
    if len(data) > MAX_ANSWER_FILE:
        raise QuizgenError(
            f"This file is larger than the limit of {size_text(MAX_ANSWER_FILE)} for an answer file.",
            "Check that it is the right file.",
            Place(source),
        )
    try:
        return _submission(_parse(without_fences(decode_text(data, source)), source), source)
    except QuizgenError as error:
        raise error.at(Place(source)) from None


def claimed(field: str, data: bytes) -> str:
    """What a file which can't be read as a whole seems to give for the field. Empty if there is nothing."""
    pattern = rb"""(?i)\b%s["']? *: *["']?([^"'\r\n,}]{1,100})""" % field.encode()
    match = re.search(pattern, data[:MAX_ANSWER_FILE])
    return match[1].decode(errors="replace").strip() if match else ""


def _parse(text: str, source: str) -> Any:
    named_json = source.lower().endswith(".json")
    if named_json or text.lstrip().startswith("{"):
        try:
            # Numbers stay as typed: the digits of 0.50 say how it was rounded.
            return json.loads(
                text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_without_repeats
            )
        except RecursionError:
            raise QuizgenError("This file is nested too deeply.", _SHAPE) from None
        except json.JSONDecodeError as error:
            if named_json:
                raise QuizgenError(
                    f"This is not valid JSON: {error.msg}.",
                    "Check the quotes, commas and brackets on this line and the one above.",
                    Place(source, error.lineno),
                ) from None
    try:
        return load_yaml(with_answers_quoted(with_plain_spaces(text), _is_field), source, aliases=False)
    except QuizgenError as error:
        if "\n\t" in text and "\n " in text:
            error.fix = f"Some lines are indented with tabs and some with spaces: use spaces. {error.fix}"
        raise


def _bare(key: str) -> str:
    return re.sub(r"[\s_:-]", "", key.lower())


def _is_field(key: str) -> bool:
    return _bare(key) in _FIELDS or _bare(key) in _BYSTANDERS


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        _put(found, key, value)
    return found


def _put(found: dict[str, Any], key: str, value: Any) -> None:
    if key in found:
        raise QuizgenError(f"'{key[:40]}' is given twice.", "Remove one of them.")
    found[key] = value


def _submission(document: Any, source: str) -> Submission:
    fields: dict[str, Any] = {}
    unindented = {}
    for key, value in _whole_pairs(document) if isinstance(document, dict) else ():
        if field := _FIELDS.get(_bare(key)):
            _put(fields, field, value)
        elif not _is_field(key):
            unindented[key] = value
    if "answers" not in fields and not any(map(printed_number, unindented)):
        raise QuizgenError("This is not an answer file: it has no 'answers:'.", _SHAPE)
    listed = fields.get("answers")
    answers: dict[str, str] = {}
    for group in [*(listed if isinstance(listed, list) else [listed]), unindented]:
        if isinstance(group, dict):
            for number, response in _responses(group):
                _put(answers, number, response)
        elif _text(group, "answers"):
            raise QuizgenError("The answers have no numbers, or no space follows their colons.", _SHAPE)
    student, paper, code = (_text(fields.get(name), name) for name in ("student", "paper", "code"))
    # An odd time is no reason to refuse someone's answers.
    saved = _text(fields["saved"], "saved") if isinstance(fields.get("saved"), str) else ""
    return Submission(source, student, answers, paper or None, code or None, saved or None)


def _responses(group: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in _whole_pairs(group):
        # Parts may be indented under their question's number.
        parts = _whole_pairs(value) if isinstance(value, dict) else [("", value)]
        for label, response in parts:
            name = f"{key} {label}".strip()
            items = response if isinstance(response, list) else [response]
            texts = (_text(item, name) for item in items)
            # A comment ends with its line, and must not take the next item with it.
            joined = ", ".join(f"{text}\n" if "#" in text else text for text in texts)
            yield printed_number(name) or name, joined.strip()


def _whole_pairs(mapping: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    for key, value in mapping.items():
        if isinstance(value, Scalar) and value.unwritten:
            raise QuizgenError(
                f"Inside {{ }}, '{key[:40]}' is cut off by a comma, or lacks the space after its colon.",
                "Put each answer that holds a comma in 'quotes', or on a line of its own without the braces.",
            )
    return mapping.items()


def _text(value: Any, name: str) -> str:
    if isinstance(value, dict | list):
        raise QuizgenError(f"The value of '{name[:40]}' is not plain text.", "Put it in 'quotes'.")
    if value is None or (isinstance(value, Scalar) and not value.style and value in ("~", "null")):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
