"""The `quizgen show` command that repeats a draw."""

from collections.abc import Mapping
from pathlib import Path

from quizgen.authoring.bank import load_bank
from quizgen.authoring.source import is_file, shipped_files
from quizgen.authoring.template import Pick, Template
from quizgen.checking.findings import Params
from quizgen.drawing.params import read_settings, stored
from quizgen.expressions.evaluation import Expression, Value
from quizgen.files import shell_word


def show_command(template: Template, params: Params) -> str:
    bank = template.place.file
    if shipped_files().get(template.bank) == Path(bank) and not is_file(Path(template.bank)):
        bank = template.bank
    words = ["quizgen", "show", bank, template.id]
    written = next(one for one in load_bank(bank).templates if one.id == template.id)
    retyped = [
        ours.type for ours, its in zip(template.parts, written.parts, strict=True) if ours.type != its.type
    ]
    if retyped:
        words += ["--type", retyped[0]]
    for name, value in params.items():
        if not isinstance(template.params[name], Expression):
            words += ["--set", f"{name}={_setting(template, name, value)}"]
    return " ".join(map(shell_word, words))


def _setting(template: Template, name: str, value: Value) -> str:
    """A mapping is named by its position, unless --set would take that for one of another's values."""
    text, param = stored(value), template.params[name]
    if not isinstance(text, Mapping):
        return text
    assert isinstance(param, Pick)
    names = [str(param.options.index(value) + 1), *text.values()]
    return next((one for one in names if read_settings(template, {name: one})[name] == value), names[0])
