"""What a question asks: its parts, their choices and their mistakes."""

from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from quizgen.authoring.names import Names
from quizgen.authoring.order import shuffled_count
from quizgen.authoring.reader import Reader, listed
from quizgen.authoring.template import ChoiceTemplate, MistakeTemplate, PartTemplate
from quizgen.expressions.evaluation import TRUTH_WORDS, Expression
from quizgen.expressions.syntax import COMPARISONS, Call, Name, Operation
from quizgen.numeric import Fraction
from quizgen.records.marks import CREDITED_NOTES
from quizgen.records.paper import PartType

_NUMBER_KEYS = ("answer", "accept", "as", "options", "digits", "tolerance", "simplified", "mistakes")
_CHOICE_KEYS = ("choices", "order")
_PART_KEYS = (*_NUMBER_KEYS, *_CHOICE_KEYS, "type", "solution", "hints", "space")
_CONDITIONS = (*COMPARISONS, "and", "or", "not", "whole", "independent")


def read_parts(reader: Reader, question: Any, names: Names) -> tuple[PartTemplate, ...]:
    if "parts" not in question:
        return (_part(reader, question, question, "", reader.points(question) or Fraction(1), names),)
    for key in question:
        if key in _PART_KEYS:
            reader.fault(key, f"A question with 'parts' can't have its own '{key}'.", "Move it into a part.")
    parts: list[PartTemplate] = []
    for label, node, points in zip(
        ascii_lowercase, question["parts"], _points(reader, question), strict=False
    ):
        part = _part(reader, question, node, label, points, names)
        if "id" in node:
            part = replace(part, id=reader.name(node["id"]))
            if part.id in {name.partition(".")[0] for name in names.values} | {one.id for one in parts}:
                problem = f"'{part.id}' already names a param or a part."
                reader.fault(node["id"], problem, "Give this part another id.")
            if part.answer:
                names = replace(names, values={**names.values, str(part.id): False})
        parts.append(part)
    return tuple(parts)


def _points(reader: Reader, question: Any) -> list[Fraction]:
    """Parts without points of their own share what is left of the question's."""
    own = [reader.points(part) for part in question["parts"]]
    total = reader.points(question)
    if total is None:
        return [points or Fraction(1) for points in own]
    left = total - sum(filter(None, own))
    if left <= 0 if None in own else left != 0:
        reader.fault(
            question["points"],
            f"The parts' points don't fit the question's {question['points']}.",
            "Make them add up, or remove the question's 'points'.",
        )
    return [points or left / own.count(None) for points in own]


def _part(
    reader: Reader, question: Any, node: Any, label: str, points: Fraction, names: Names
) -> PartTemplate:
    def expression(key: str) -> Expression | None:
        return reader.expression(node[key], names) if key in node else None

    kind: PartType = node.get("type", "choice" if "choices" in node else "number").lower()
    part = PartTemplate(
        label=label,
        place=reader.place(node),
        type=kind,
        points=points,
        text=reader.text(node["text"], names, "text") if label else None,
        answer=expression("answer"),
        accept=tuple(reader.expression(other, names) for other in listed(node.get("accept"))),
        scale=node["as"].lower() if "as" in node else None,
        options=int(node.get("options", 4)),
        choices=tuple(_choice(reader, choice, names) for choice in node.get("choices", ())),
        shuffled=_shuffled(question, node),
        digits=int(node["digits"]) if "digits" in node else None,
        tolerance=expression("tolerance"),
        simplified=TRUTH_WORDS[node.get("simplified", "false").lower()],
        mistakes=tuple(_mistake(reader, key, one, names) for key, one in node.get("mistakes", {}).items()),
        solution=reader.optional_text(node.get("solution"), names, "solution"),
        space=int(node["space"]) if "space" in node else None,
        hints=tuple(reader.text(hint, names, "text") for hint in listed(node.get("hints"))),
    )
    _check_keys(reader, node, kind)
    if part.choices:
        _check_choices(reader, node, part, names)
    elif part.answer and kind in ("number", "choice") and _is_condition(part.answer, names):
        reader.fault(node["answer"], "This answer is a condition, not a number.", "Write 'type: true-false'.")
    return part


def _shuffled(question: Any, node: Any) -> int:
    texts = list(map(_choice_text, node.get("choices", ())))
    if "order" in node:
        return 0 if node["order"].lower() == "fixed" else len(texts)
    return shuffled_count(texts, f"{question.get('text', '')} {node.get('text', '')}")


def _choice_text(choice: Any) -> str:
    text: str = choice if isinstance(choice, str) else choice["text"]
    return text


def _check_keys(reader: Reader, node: Any, kind: PartType) -> None:
    allowed: tuple[str, ...]
    if kind == "written":
        allowed, clash = (), "'type: written'"
    elif kind == "true-false":
        allowed, clash = ("answer",), "'type: true-false'"
    elif kind == "multiple":
        allowed, clash = _CHOICE_KEYS, "'type: multiple'"
    elif kind == "choice" and "choices" in node:
        allowed, clash = _CHOICE_KEYS, "'choices'"
    else:
        allowed, clash = _NUMBER_KEYS, "'type: number'" if "choices" in node else "a numeric 'answer'"
    unwanted = [key for key in node if key in (*_NUMBER_KEYS, *_CHOICE_KEYS) and key not in allowed]
    for key in unwanted:
        fix = "Remove one of them."
        if key == "answer":
            fix = "Put it in 'solution'." if kind == "written" else "Mark the right choice 'correct: true'."
        reader.fault(key, f"'{key}' doesn't go with {clash}.", fix)
    if allowed and allowed[0] not in node and not unwanted:
        other = "" if "type" in node else ", 'choices', or 'type: written' to mark it by hand"
        reader.fault(node, f"There is no '{allowed[0]}' to mark this by.", f"Add '{allowed[0]}'{other}.")


def _choice(reader: Reader, node: Any, names: Names) -> ChoiceTemplate:
    if isinstance(node, str):
        node = {"text": node}
    correct = reader.expression(node["correct"], names) if "correct" in node else None
    return ChoiceTemplate(
        text=reader.text(node["text"], names),
        correct=None if _fixed_truth(correct, names) is False else correct,
        feedback=reader.optional_text(node.get("feedback"), names),
    )


def _check_choices(reader: Reader, node: Any, part: PartTemplate, names: Names) -> None:
    place = reader.key_place(node, "choices")
    if not any(choice.correct for choice in part.choices) and "answer" not in node:
        reader.fault(
            place, "None of these choices can be right.", "Give one 'correct: true', or a condition."
        )
    if part.type == "choice" and sum(bool(_fixed_truth(c.correct, names)) for c in part.choices) > 1:
        fix = "Keep one, or write 'type: multiple' to ask for all that apply."
        reader.fault(place, "More than one choice is always right.", fix)
    seen = set()
    for text in map(_choice_text, node["choices"]):
        if text.strip() in seen:
            reader.fault(text, f"The choice '{text.strip()[:40]}' is repeated.", "Remove or change one.")
        seen.add(text.strip())


def _fixed_truth(expression: Expression | None, names: Names) -> bool | None:
    tree = expression and expression.tree
    if isinstance(tree, Name) and tree.name not in names.values:
        return TRUTH_WORDS.get(tree.name.lower())
    return None


def _is_condition(expression: Expression, names: Names) -> bool:
    match expression.tree:
        case Operation(operator=word) | Call(function=word):
            return word in _CONDITIONS
    return _fixed_truth(expression, names) is not None


def _mistake(reader: Reader, name: str, node: Any, names: Names) -> MistakeTemplate:
    if name in CREDITED_NOTES:
        reader.fault(name, f"'{name}' is a note that earns credit.", "Give the mistake another name.")
    feedback = reader.optional_text(node.get("feedback"), names)
    return MistakeTemplate(str(name), reader.expression(node["value"], names), feedback)
