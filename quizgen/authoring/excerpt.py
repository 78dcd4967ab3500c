"""A question's YAML, as a list item that stands on its own in another bank."""

from contextlib import suppress
from textwrap import dedent

import yaml

from quizgen.authoring.source import Source
from quizgen.errors import QuizgenError
from quizgen.yaml_nodes import Node, Pairs, load_yaml


def excerpt(source: Source, question: Pairs) -> str:
    """The author's own lines, comments too, unless they lean on an alias or share a line."""
    if not question.in_brackets:
        first, *rest = source.lines_of(question)
        dash = len(first) - len(first.lstrip())
        # A block's end is marked on the line of whatever follows it.
        while rest and (rest[-1][: dash + 1].strip() or not rest[-1].strip()):
            rest.pop()
        rest = [line for line in rest if not line[:dash].strip()]
        text = dedent("\n".join([first, *rest])) + "\n"
        with suppress(QuizgenError):
            if load_yaml(text, "", aliases=False) == [question]:
                return text
    return yaml.serialize(_yaml_node([question]), Dumper=yaml.BaseDumper, allow_unicode=True, width=110)


def _yaml_node(node: Node | list[Pairs] | str) -> yaml.Node:
    if isinstance(node, str):
        return yaml.ScalarNode("tag:yaml.org,2002:str", str(node), style="|" if "\n" in node else None)
    in_brackets = getattr(node, "in_brackets", False)
    if isinstance(node, list):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", list(map(_yaml_node, node)), flow_style=in_brackets)
    pairs = [(_yaml_node(key), _yaml_node(value)) for key, value in node.items()]
    return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=in_brackets and "text" not in node)
