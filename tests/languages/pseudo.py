"""A made-up language with no Latin letters, so that whatever is left in them was never translated."""

import json
import re
from string import ascii_lowercase

import yaml

from quizgen.authoring.source import shipped_files
from tests.support import EXAMPLES, run, write

BANKS = [*shipped_files().values(), EXAMPLES / "worked.yaml", EXAMPLES / "randomised.yaml"]

_CYRILLIC = "абцдефгхижклмнопщрстувшчыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())
_PROSE_KEYS = {"title", "text", "feedback", "solution", "hints", "population", "events", "label"}
_SLOT = r"\{\{[^{}\\]*\}\}"
_MATH = r"\$\$.+?\$\$|(?<!\\)\$[^$\s][^$]*\$"
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_WORD = re.compile(r"[A-Za-z]{2,}")
# LaTeX commands, a paper's code, and a run of choices' letters.
_NOT_WORDS = re.compile(r"\\[A-Za-z]+|\b[a-f][0-9a-f]{5}\b|\b[A-H]+\b")
# Notation that is the same in every language.
_NOTATION = {"ln", "log", "exp", "min", "max", "sqrt"}


def marked(text):
    return text.translate(_LETTERS)


def write_strings(path):
    """What `quizgen strings` prints, translated."""
    sections = yaml.load(run("strings").stdout, Loader=yaml.BaseLoader)
    for entries in sections.values():
        for key, text in entries.items():
            entries[key] = re.sub(r"(\{\w+\})|[A-Za-z]+", lambda match: match[1] or marked(match[0]), text)
    return write(path, yaml.safe_dump(sections, allow_unicode=True))


def write_exam(folder, bank):
    """An exam of the whole bank, translated. Also gives the Latin words that each question's author keeps."""
    own = {}
    content = yaml.load(bank.read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
    for index, question in enumerate(content["questions"]):
        kept = own[question["id"]] = [question["id"], *question.get("tags", ()), bank.stem]
        kept += _names(question.get("events", {})) + _names(question.get("params", {}))
        variables = _variable_names(question)
        kept += [*variables, *(a + b for a in variables for b in variables)]  # X × Y prints as XY
        kept += [json.dumps(one) for one in question.get("params", {}).values() if isinstance(one, list)]
        kept += _QUOTED.findall(" ".join(_expressions(question)))
        content["questions"][index] = _translated(question, kept)
    write(folder / bank.name, json.dumps(content, indent=1, ensure_ascii=False))
    write_strings(folder / "strings.yaml")
    exam = {"title": "Тест", "banks": bank.name, "questions": list(own)}
    exam |= {"language": "ru", "strings": "strings.yaml", "decimal": ","}
    path = write(folder / "exam.yaml", json.dumps(exam, ensure_ascii=False))
    return path, {name: set(_WORD.findall(" ".join(kept))) for name, kept in own.items()}


def _names(node):
    return [*node, *(name for value in node.values() for name in _names(value))] if type(node) is dict else []


def _variable_names(question):
    variables, joint = question.get("variables", {}), question.get("joint", {})
    kinds = [kind for one in variables.values() for kind in one.get("urn", {}).get("holds", ())]
    return [*variables, *kinds, *joint.get("rows", ()), *joint.get("columns", ())]


def _expressions(question):
    params = [one for one in question.get("params", {}).values() if isinstance(one, str)]
    return params + re.findall(r"\{\{.*?\}\}", json.dumps(question).replace('\\"', "'"))


def _translated(node, kept, prose=False):
    if isinstance(node, dict):
        kept += [*node.get("mistakes", ())]
        return {
            key: value if key == "params" else _translated(value, kept, prose or key in _PROSE_KEYS)
            for key, value in node.items()
        }
    if isinstance(node, list):
        return [_translated(item, kept, prose) for item in node]
    if not prose:
        return node

    def piece(match):
        if match["math"]:
            math = re.sub(_SLOT, "0", match[0])
            kept.extend([math, re.sub(r"\s|\\,", "", math)])  # 'k s' prints as 'ks'
            return re.sub(rf"({_SLOT})|(?<=\d)\.(?=\d)", lambda point: point[1] or "{,}", match[0])
        return match["slot"] or marked(match[0]).replace(".", ",")

    return re.sub(rf"(?s)(?P<slot>{_SLOT})|(?P<math>{_MATH})|[A-Za-z]+|(?<=\d)\.(?=\d)", piece, node)


def leaks(text, own=()):
    """The Latin words that are not the author's, and the numbers with a decimal point."""
    text = _NOT_WORDS.sub(" ", text)
    return (set(_WORD.findall(text)) - set(own) - _NOTATION) | set(re.findall(r"\d+\.\d+", text))
