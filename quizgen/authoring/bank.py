"""Banks: files of questions."""

from dataclasses import dataclass
from typing import Any

from quizgen.authoring.excerpt import excerpt
from quizgen.authoring.fingerprint import fingerprint
from quizgen.authoring.model import read_model
from quizgen.authoring.params import read_params
from quizgen.authoring.parts import read_parts
from quizgen.authoring.reader import Reader, listed
from quizgen.authoring.source import Source, open_source, shipped_files
from quizgen.authoring.structure import Structure
from quizgen.authoring.template import Template, Text
from quizgen.authoring.variables import read_variables
from quizgen.errors import Place, QuizgenError, raise_all

_SYLLABUS = (
    *("foundations", "counting", "tables", "total-probability", "bayes-rule", "diagnostics", "odds"),
    *("distributions", "random-variables", "updating", "inference", "concepts"),
)


@dataclass(frozen=True)
class Bank:
    name: str  # the file's stem
    title: str
    source: str  # what loads it again: an absolute path, or the shipped bank's name
    templates: tuple[Template, ...]
    hash: str  # of the file


def shipped_banks() -> list[str]:
    """In the order of teaching."""
    return sorted(shipped_files(), key=_SYLLABUS.index)


def load_bank(name_or_path: str) -> Bank:
    return read_bank(open_source(name_or_path, shipped_files()))


def read_bank(source: Source) -> Bank:
    if source.is_exam:
        raise QuizgenError(
            "This is an exam, not a bank.",
            "Name one of its banks. In a bank, each question has its own 'id' and 'text'.",
            Place(str(source.path)),
        )
    structure = Structure(source, "bank")
    errors = structure.errors
    templates: dict[str, Template] = {}
    for question in structure.readable:
        reader = Reader(source, errors, str(question["id"]))
        if first := templates.get(question["id"]):
            problem = f"The id '{first.id}' is already used on line {first.place.line}."
            reader.fault(question["id"], problem, "Give each question its own id.")
        templates.setdefault(str(question["id"]), _template(reader, question))
    raise_all(sorted(errors, key=lambda error: (error.place and error.place.line) or 0))
    return Bank(source.path.stem, source.title, source.address, tuple(templates.values()), source.hash)


def _template(reader: Reader, question: Any) -> Template:
    place = reader.place(question)
    params, names = read_params(reader, question.get("params", {}))
    model, names = read_model(reader, question, names)
    variables, names = read_variables(reader, question, names)
    if "text" not in question and "parts" not in question:
        reader.fault(question, "This question has no 'text'.", "Add the text that students will read.")
    text = reader.optional_text(question.get("text"), names, "text") or Text((), (), place)
    parts = read_parts(reader, question, names)
    population = reader.optional_text(question.get("population"), names)
    return Template(
        id=str(question["id"]),
        name=str(question["id"]),
        bank=reader.source.path.stem,
        place=place,
        tags=tuple(tag.strip() for item in listed(question.get("tags")) for tag in item.split(",")),
        params=params,
        require=tuple(reader.expression(condition, names) for condition in listed(question.get("require"))),
        model=model,
        text=text,
        parts=parts,
        images=reader.images,
        source=excerpt(reader.source, question),
        fingerprint=fingerprint(_examined(question), list(reader.images)),
        population=population,
        variables=variables,
        misprints=tuple(reader.misprints),
        level=int(question["level"]) if "level" in question else None,
    )


def _examined(question: Any) -> dict[str, Any]:
    """Without what changes no paper and no key."""
    kept = {key: question[key] for key in sorted(question) if key not in ("tags", "level", "hints")}
    if "parts" in kept:
        kept["parts"] = [{key: part[key] for key in part if key != "hints"} for part in kept["parts"]]
    return kept
