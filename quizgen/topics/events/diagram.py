"""The diagram of a Bayes network: which events depend on which, without a number."""

from quizgen.errors import QuizgenError
from quizgen.records.document import Network, Vertex
from quizgen.rendering.math import flat_text
from quizgen.topics.events.phrasing import Phrasing

_MOST_STATES = 4  # of an event whose box lists them


def network_diagram(phrasing: Phrasing) -> Network:
    shape, text = phrasing.events.model.outline.network, phrasing.wording.text
    if shape is None:
        raise QuizgenError("This question's events form no network.", "Add 'assume: independence'.")
    order = list(shape.parents)
    nodes = tuple(
        Vertex(_label(phrasing, variable), tuple(map(order.index, shape.parents[variable])))
        for variable in order
    )
    sentences = [
        text("figures.arrow", cause=nodes[parent].label, effect=node.label)
        for node in nodes
        for parent in node.parents
    ]
    sentences += [text("figures.no-arrow", event=a) for a, b in Network(nodes, "").links if b is None]
    return Network(nodes, text("figures.network", arrows=" ".join(sentences)))


def _label(phrasing: Phrasing, variable: int) -> str:
    space = phrasing.events.model.space
    if space.sizes[variable] > _MOST_STATES:
        return space.variables[variable].name.replace("_", " ")
    states = 1 if phrasing.events.vocabulary.plain[variable] else space.sizes[variable]
    return " / ".join(flat_text(phrasing.label(variable, state)) for state in range(states))
