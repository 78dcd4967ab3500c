"""Drawing a question's params, and their stored form."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from quizgen.authoring.template import Param, Pick, Range, Sample, Template
from quizgen.errors import BadDraw, QuizgenError, suggestion
from quizgen.expressions.evaluation import Expression, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.numeric import Form, Fraction, Number, exact_text, form_of, printed_text, read_literal
from quizgen.records.variant import Setting
from quizgen.topics.variables.sampling import draw_sample

_DATA = "data:"  # before a list that is stored, or typed after --set


def draw_params(
    template: Template, fixed: Mapping[str, Value], random: Random, into: dict[str, Value] | None = None
) -> dict[str, Value]:
    """`into` is emptied and filled, so that it keeps the params drawn before a failure."""
    values = {} if into is None else into
    values.clear()
    scope = Scope(values, FUNCTIONS)
    for name, param in template.params.items():
        if name in fixed:
            values[name] = fixed[name]
        elif isinstance(param, Range):
            values[name] = _from_range(name, param, scope, random)
        elif isinstance(param, Sample):
            # Like every other param it takes one number from `random`, which `check` relies on.
            values[name] = draw_sample(param, scope, Random(random.randrange(2**64)))
        elif isinstance(param, Pick):
            values[name] = param.options[random.randrange(len(param.options))]
        else:
            values[name] = param.value(scope)
    return values


def varies(template: Template, fixed: Mapping[str, Value]) -> bool:
    return any(
        not isinstance(param, Expression) for name, param in template.params.items() if name not in fixed
    )


def _from_range(name: str, param: Range, scope: Scope, random: Random) -> Number:
    low, high = param.low.number(scope), param.high.number(scope)
    step = param.step.number(scope) if param.step else Fraction(1)
    place = param.low.place
    if param.step is None and (low.denominator, high.denominator) != (1, 1):
        raise QuizgenError(f"The range of '{name}' has no step.", "Add one, such as 'step: 1%'.", place)
    if step <= 0:
        raise QuizgenError(f"The step of '{name}' is not above 0.", "Make it positive.", place)
    if high < low:
        raise BadDraw(f"The range of '{name}' is empty: 'to' is below 'from'.", "Swap or widen them.", place)
    forms = form_of(low), form_of(high), form_of(step)
    form: Form = "percent" if "percent" in forms else "fraction" if "fraction" in forms else "decimal"
    return _stepped(low, step, random.randrange(_size(low, high, step)), form)


@lru_cache(maxsize=1024)
def _size(low: Fraction, high: Fraction, step: Fraction) -> int:
    return (high - low) // step + 1


@lru_cache(maxsize=4096)  # a param takes few values
def _stepped(low: Fraction, step: Fraction, steps: int, form: Form) -> Number:
    return Number(low + step * steps, form)


def stored(value: Value) -> Setting:
    if isinstance(value, (Fraction, bool, str)):
        return _literal_text(value)
    if isinstance(value, tuple):
        return f"{_DATA} {', '.join(map(_literal_text, value))}"
    return {field: _literal_text(item) for field, item in value.items()}


def _literal_text(value: Fraction | bool | str) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str) else printed_text(value) or exact_text(value)


def read_settings(template: Template, settings: Mapping[str, Setting]) -> dict[str, Value]:
    """Values for params that are not to be drawn: as typed after --set, or as stored."""
    fixed: dict[str, Value] = {}
    for name, setting in settings.items():
        if name not in template.params:
            known = f"Its params are: {', '.join(template.params) or 'none'}."
            fix = suggestion(name, template.params, known)
            raise QuizgenError(f"This question has no param '{name}'.", fix, template.place)
        param = template.params[name]
        if isinstance(setting, dict):
            fixed[name] = {field: literal(text) for field, text in setting.items()}
        elif is_data(param):
            fixed[name] = read_data(setting)
        elif isinstance(param, Pick) and isinstance(param.options[0], Mapping):
            fixed[name] = _pick_mapping(template, name, param, setting)
        else:
            fixed[name] = literal(setting)
            if isinstance(param, Range) and isinstance(fixed[name], str):
                fix = "Give a number such as 0.05, 5% or 1/7."
                raise QuizgenError(f"'{setting}' is no value for '{name}'.", fix, template.place)
    return fixed


def is_data(param: Param) -> bool:
    return isinstance(param, Sample) or (isinstance(param, Pick) and isinstance(param.options[0], tuple))


def read_data(text: str) -> tuple[Fraction, ...]:
    values = [read_literal(one) for one in text.removeprefix(_DATA).split(",")]
    if None in values:
        raise QuizgenError(f"'{text[:40]}' is no list of data.", "Give numbers with commas between them.")
    return tuple(value for value in values if value is not None)


def literal(text: str) -> Fraction | str:
    number = read_literal(text)
    return text if number is None else number


def _pick_mapping(template: Template, name: str, param: Pick, setting: str) -> Value:
    wanted = literal(setting)
    for option in param.options:
        if isinstance(option, Mapping) and wanted in option.values():
            return option
    for position, option in enumerate(param.options, 1):
        if wanted == position:
            return option
    fix = f"Give one of a choice's values, or its position from 1 to {len(param.options)}."
    raise QuizgenError(f"No choice of '{name}' has '{setting}'.", fix, template.place)
