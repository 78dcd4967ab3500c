"""A question's params, each after those that it uses."""

import re
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from quizgen.authoring.names import Names, Unchecked
from quizgen.authoring.reader import Reader
from quizgen.authoring.template import COPYING_KINDS, Param, Pick, Range, Sample
from quizgen.authoring.traps import DECIMAL_COMMA
from quizgen.authoring.variables import read_distribution
from quizgen.expressions.evaluation import Expression, Value
from quizgen.expressions.syntax import Literal, Name, walk
from quizgen.numeric import Fraction
from quizgen.yaml_nodes import Scalar

_LONGEST_ITEM = 5_000  # a text may insert it many times
_MAX_FIELDS = 100
_NOT_SAMPLED = ("is", "urn", "moments", *COPYING_KINDS)


def read_params(reader: Reader, written: Any) -> tuple[dict[str, Param], Names]:
    params = {reader.name(name): _param(reader, name, node) for name, node in written.items()}
    values: dict[str, bool] = {}
    for name, param in params.items():
        values |= _values(name, param)
    names = Names(values)
    own = replace(names, unknown="Add it to 'params'. For text, write a list: [like this].")
    uses: dict[str, list[str]] = {}
    for name, param in params.items():
        uses[name] = []
        for expression in _expressions(param):
            is_density = isinstance(param, Sample) and expression is param.distribution.fields.get("formula")
            reader.note(
                (replace(own, values={**values, "x": False}) if is_density else own).check(expression.tree),
                expression.place,
            )
            used = [node.name.partition(".")[0] for node in walk(expression.tree) if isinstance(node, Name)]
            uses[name] += [other for other in used if other in params]
    try:
        return {name: params[name] for name in TopologicalSorter(uses).static_order()}, names
    except CycleError as error:
        cycle = error.args[1][::-1]
        reader.fault(
            reader.key_place(written, cycle[0]),
            f"These params depend on each other in a cycle: {' uses '.join(cycle)}.",
            "Give one of them a range, a list or a constant.",
        )
        return params, names


def _param(reader: Reader, name: str, node: Any) -> Param:
    if isinstance(node, str):
        return reader.parse(node)
    if isinstance(node, list):
        return _pick(reader, name, node)
    if "data" in node or "sample" in node:
        return _data(reader, name, node)
    step = reader.parse(node["step"]) if "step" in node else None
    param = Range(reader.parse(node["from"]), reader.parse(node["to"]), step)
    low, high, size = map(_constant, (param.low, param.high, step))
    if size == 0:
        reader.fault(node["step"], f"The step of '{name}' is 0.", "Give a step above 0.")
    elif low is not None and high is not None and low > high:
        reader.fault(node, f"The range of '{name}' is empty: 'from' is above 'to'.", "Swap them.")
    elif step is None and low is not None and high is not None and (0 < high - low < 1 or (high - low) % 1):
        reader.fault(node, f"Steps of 1 don't fit the range of '{name}'.", "Add a 'step', such as 1% or 0.1.")
    return param


def _data(reader: Reader, name: str, node: Any) -> Param:
    if "sample" in node:
        # Its names are checked with those of the other params.
        distribution = read_distribution(reader, name, node["sample"], Unchecked())
        if distribution and (distribution.kind in _NOT_SAMPLED or "normal" in distribution.words):
            reader.fault(name, "Data can't be drawn from this.", "Name one distribution, such as 'normal'.")
        places = int(node["places"]) if "places" in node else None
        return Sample(distribution, reader.parse(node["n"]), places) if distribution else Pick(())
    values = [reader.literal(text) for text in node["data"]]
    for text in (text for text, value in zip(node["data"], values, strict=True) if value is None):
        reader.fault(text, f"'{text[:40]}' is not a number.", "Data are plain numbers, such as 3 or 5.25.")
    return Pick((tuple(value for value in values if value is not None),))


def _constant(expression: Expression | None) -> Fraction | None:
    tree = expression and expression.tree
    return tree.value if isinstance(tree, Literal) and isinstance(tree.value, Fraction) else None


def _pick(reader: Reader, name: str, items: list[Any]) -> Pick:
    fields = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if len(fields) > _MAX_FIELDS:
        problem = f"The items of '{name}' have {len(fields):,} fields, and the limit is {_MAX_FIELDS}."
        reader.fault(items, problem, "Give every item the same few fields.")
        return Pick(())
    for key in fields:
        if not re.fullmatch(r"\w+", key):
            reader.name(key)
    options: list[Value] = []
    for item in items:
        if missing := [key for key in fields if isinstance(item, str) or key not in item]:
            reader.fault(
                item,
                f"This item of '{name}' has no '{missing[0]}'.",
                f"Give every item the same fields: {', '.join(fields)}.",
            )
        if isinstance(item, Scalar):
            options.append(_literal(reader, item))
        else:
            options.append({str(key): _literal(reader, value) for key, value in item.items()})
    return Pick(tuple(options))


def _literal(reader: Reader, text: Scalar) -> Fraction | str:
    if not text.style and re.fullmatch(r"-?[0-9]+(,[0-9]+)+\s*%?", text):
        reader.fault(
            text, f"'{text}' is not a number.", f"{DECIMAL_COMMA} If it is text, put it in 'quotes'."
        )
    elif len(text) > _LONGEST_ITEM:
        reader.fault(text, f"This item is longer than {_LONGEST_ITEM:,} characters.", "Move it to 'text'.")
    elif re.search(r"\{\{.*\}\}", text):
        reader.fault(text, "A list's items are literals, so they can't use '{{ }}'.", "Move it to 'text'.")
    number = reader.literal(text)
    return text.strip() if number is None else number


def _values(name: str, param: Param) -> dict[str, bool]:
    """The names that a param defines, and whether each may be text."""
    if not isinstance(param, Pick):
        return {name: isinstance(param, Expression) and _constant(param) is None}
    values: dict[str, bool] = {}
    for option in param.options:
        fields = {f"{name}.{k}": v for k, v in option.items()} if isinstance(option, dict) else {name: option}
        for key, value in fields.items():
            values[key] = values.get(key, False) or isinstance(value, str)
    return values


def _expressions(param: Param) -> list[Expression]:
    if isinstance(param, Sample):
        return [*param.distribution.expressions(), param.size]
    if isinstance(param, Range):
        return [bound for bound in (param.low, param.high, param.step) if bound]
    return [param] if isinstance(param, Expression) else []
