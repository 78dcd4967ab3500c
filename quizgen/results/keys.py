"""Review items about the key itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from quizgen.errors import abridged
from quizgen.records.decisions import Drop, FullCredit
from quizgen.records.events import Event, Rekeyed, name_of
from quizgen.records.key import Key
from quizgen.records.review import Option, ReviewItem
from quizgen.results.decisions import Decisions, moment
from quizgen.results.papers import PaperIndex

_KEY = "instructor/key.json"


def voided_parts(papers: PaperIndex, decisions: Decisions) -> Iterator[ReviewItem]:
    """Each part that a new key left without a right choice. It puts nobody under review."""
    voided = defaultdict(list)
    for paper, slots in papers.slots.items():
        for slot in (slot for slot in slots.values() if slot.voided):
            voided[slot.target].append(paper)
    for target, names in voided.items():
        if not decisions.on(Drop(target)):
            name = papers.questions.name(target)
            problem = f"No printed choice of {name} is right on paper {abridged(names)}. "
            problem += "There, it gets full credit."
            options = (
                Option("For full credit on every paper", (FullCredit(target),)),
                Option("To take it out of every total", (Drop(target),)),
            )
            yield ReviewItem("key", _KEY, problem, options=options, facts=name_of("voided", target))


def lagging_key(key: Key, rekeys: Sequence[Event[Rekeyed]]) -> dict[str, ReviewItem]:
    """By paper: that the journal tells of a correction which this folder's key lacks."""
    own, merged = ([event for event in rekeys if event.merged == flag] for flag in (False, True))
    if own and own[-1].body.fingerprint != key.fingerprint:
        problem = "A rekey was cut short, so these marks may be by the old key."
        item = ReviewItem("key", _KEY, problem, advice="Run 'quizgen rekey' again.")
        return dict.fromkeys(own[-1].body.papers, item)
    if not merged or (last := merged[-1]).body.fingerprint == key.fingerprint:
        return {}
    if any(event.body.fingerprint == last.body.fingerprint for event in own) and own[-1].at > last.at:
        return {}
    problem = f"{last.by} corrected the key in another copy of this folder, {moment(last.at)}."
    advice = "Run 'quizgen rekey' here, with their exam file."
    item = ReviewItem("key", _KEY, problem, advice=advice, facts=name_of(last.id, key.fingerprint))
    item = replace(item, options=(item.accepting("If this folder's key is the right one"),))
    return {paper: item for event in merged for paper in event.body.papers}
