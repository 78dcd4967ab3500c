"""Letters for events, where formulas in whole labels would be too long to read."""

import re
from collections.abc import Collection
from functools import lru_cache
from string import ascii_uppercase

from quizgen.authoring.template import Template
from quizgen.probability.events import Event
from quizgen.records.document import DisplayMath, Math, leaves
from quizgen.topics.events.phrasing import Phrasing

_MAX_CHARACTERS = 32  # in a conjunction of each event's longest label
_SHORT_STATE = 16
_MAX_STATES = 6
_RESERVED = "PNLO"  # they name quantities, or look like zero
_CAPITAL = re.compile(r"(?<![A-Za-z\\])[A-Z](?![A-Za-z])")
_WORD = re.compile(r"[^\W\d_]{3,}")
_DIGIT = re.compile(r"(?<![\w.])\d(?![\w.])")
_SLIGHT = re.findall(
    r"\w+", "THE AND FOR HAS HAD HAVE WAS WERE ARE BEEN DOES DID NOT ITS HER HIS WITH FROM THAT"
)
_CONNECTIVE = re.compile(r" and | or |\|")


def with_letters(words: Phrasing) -> Phrasing:
    """The phrasing for formulas. It is the same in every part of a question."""
    chosen, outline = words.phrases.letters, words.events.model.outline
    if outline.counted:  # a table's formulas are short
        return words
    if outline not in chosen:
        chosen[outline] = _letters(words)
    return Phrasing(words.events, chosen[outline]) if chosen[outline] else words


def _letters(words: Phrasing) -> dict[Event, str]:
    """Empty where the labels will do, or no letters would be clear."""
    events = words.events
    space, plain = events.vocabulary.space, events.vocabulary.plain
    labels = [[words.event(state) for state in space.states(v)] for v in range(len(plain))]
    longest = [max(map(len, own)) for own in labels]
    every = "\n".join(label for own in labels for label in own)
    # A condition's negation is needed as often as the condition itself.
    conditions = {variable for query in events.model.outline.stated for variable in query.given.variables}
    all_named = all(words.has_label(variable, 1) for variable in conditions if plain[variable])
    if sum(longest) <= _MAX_CHARACTERS and all_named and not _CONNECTIVE.search(every):
        return {}
    names: dict[Event, str] = {}
    taken = set(_RESERVED)
    for at, variable in enumerate(space.variables):
        if plain[at]:
            names[space.states(at)[0]] = variable.name
        elif longest[at] > _SHORT_STATE and len(variable.states) <= _MAX_STATES:
            names.update(zip(space.states(at), variable.states, strict=True))
        else:
            taken.update(_CAPITAL.findall(" ".join(labels[at])))
    own = {event: words.event(event) for event in names}
    # "A" for "line B" would mislead.
    barred = {e: taken | (set(_CAPITAL.findall(every)) - set(_CAPITAL.findall(own[e]))) for e in names}
    fitting = {
        event: [c for c in _fitting(names[event], label, own.values()) if c[0] not in barred[event]]
        for event, label in own.items()
    }
    letters: dict[Event, str] = {}
    for event in sorted(names, key=lambda event: len(fitting[event])):  # those with least choice go first
        spare = (c for c in names[event][0].upper() + ascii_uppercase if c in ascii_uppercase)
        choices = (*fitting[event], *(c for c in spare if c not in barred[event]))
        letter = next((c for c in choices if c not in letters.values()), None)
        if letter is None or (_own_letters(words.draw.template) and letter != names[event].upper()):
            return {}
        letters[event] = letter
    return {event: letters[event] for event in names}


def _fitting(name: str, label: str, labels: Collection[str]) -> list[str]:
    """The letters that would remind a student of the label, best first. An author's own letter stands."""
    if len(name) == 1 and name.upper() in ascii_uppercase:
        return [name.upper()]
    telling = [word for word in _WORD.findall(label.upper()) if word not in _SLIGHT]
    initials = [word[0] for word in telling if word[0] in ascii_uppercase]
    if len(digits := _DIGIT.findall(label)) == 1 and any(
        other != label and _DIGIT.sub(digits[0], other) == label for other in labels
    ):
        return [initial + digits[0] for initial in initials]  # C1 and C2, for claims in years 1 and 2
    initials.sort(key=lambda initial: initial != name[0].upper())
    return list(dict.fromkeys([*_CAPITAL.findall(label), *initials]))


@lru_cache(maxsize=1024)
def _own_letters(template: Template) -> bool:
    """Whether the question has a notation of its own, which a second one would contradict."""
    texts = [template.text, *(part.text for part in template.parts if part.text)]
    nodes = (node for text in texts for node in leaves(text.document))
    math = " ".join(node.latex for node in nodes if isinstance(node, Math | DisplayMath))
    return bool(set(_CAPITAL.findall(math)) - {"P"})
