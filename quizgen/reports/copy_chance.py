"""How often honest work fits another paper as well as a student's does. docs/copying.md gives the reasoning.

Each question gives the other paper a score. Questions are drawn independently, but the parts of one are not,
so the parts are judged together and the chance of the total comes from the questions' distributions.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log1p, prod
from typing import NamedTuple, TypeAlias

from quizgen.reports.copy_index import Fits, KeyIndex, Papers, Spot, WrongAnswer, members

_STEPS = 3  # scores are whole numbers, this many to a factor of e, so that their sums can be counted exactly
_EXPLAINED = 0.1  # the weight of an answer that the student's own mistake or earlier answer accounts for
_PRIOR_TRIES = 10  # until classmates show otherwise, one wrong number in this many hits a given shared key

Spread: TypeAlias = Sequence[tuple[int, float]]  # a question's scores above 0, each with its chance


class Script(NamedTuple):
    """One student's wrong answers, by question."""

    paper: int
    wrong: Mapping[Spot, Sequence[WrongAnswer]]


class Suspicion(NamedTuple):
    script: int
    paper: int  # the other one
    chance: float  # allowing for the number of comparisons


class _Level(NamedTuple):
    """The papers that fit a student's answers to one question equally well."""

    score: int
    papers: Papers
    share: float


def among_many(
    index: KeyIndex, scripts: Sequence[Script], papers: int, sat: Papers, most: float
) -> Iterator[Suspicion]:
    """Each student's best-fitting paper, where dealing the others' questions afresh seldom fits so well."""
    everyone = (1 << papers) - 1

    def questions_of(script: Script) -> list[list[_Level]]:
        others = everyone ^ (1 << script.paper)
        return [
            levels
            for spot, answers in script.wrong.items()
            if (levels := _levels([(answer, index.fits(spot, answer)) for answer in answers], others))
        ]

    rivals = sat.bit_count() - 1
    floors = [prod(levels[0].share for levels in questions_of(script)) for script in scripts]
    comparisons = rivals * _students_at_risk(floors, most / rivals)
    limit = most / comparisons
    for position, script in enumerate(scripts):
        if floors[position] > limit:
            continue
        questions = questions_of(script)
        total, best = _best_papers(questions, sat & ~(1 << script.paper))
        # The chance of this paper's own scores is a floor too, which spares most students the full sum.
        first = best & -best
        if prod(level.share for levels in questions for level in levels if level.papers & first) > limit:
            continue
        chance = _tail([[(level.score, level.share) for level in levels] for levels in questions], total)
        if chance <= limit:
            yield from (Suspicion(position, paper, chance * comparisons) for paper in members(best))


def _students_at_risk(floors: Sequence[float], most: float) -> int:
    """How many students share the risk of being listed (Tarone's correction).

    A floor is the chance of a paper that fits all of a student's wrong answers. Where even that is above the
    student's share of the risk, they can't be listed, and need no share.
    """
    ordered = sorted(floors)
    return next((count for count in range(1, len(ordered)) if ordered[count] > most / count), len(ordered))


def _levels(answers: Sequence[tuple[WrongAnswer, Fits]], others: Papers) -> list[_Level]:
    """The other papers that any of one question's answers fits, grouped, the best fit first."""
    count = others.bit_count()
    groups = [(0.0, 0.0, others)]  # how well they fit, the weight of their best evidence, the papers
    for answer, (exact, near) in answers:
        if not (either := (exact | near) & others):
            continue
        weight = _EXPLAINED if answer.note else 1.0
        split = [(fit, best, rest) for fit, best, papers in groups if (rest := papers & ~either)]
        for matched, as_good in ((exact & others, exact & others), (near & others, either)):
            if matched:
                gain = log1p(weight * count / as_good.bit_count())
                split += [
                    (fit + gain, max(best, weight), both)
                    for fit, best, papers in groups
                    if (both := papers & matched)
                ]
        groups = split
    levels, as_good = [], 0
    for fit, weight, papers in sorted(groups, key=lambda group: group[0], reverse=True):
        if fit:
            size = papers.bit_count()
            as_good += size
            levels.append(_Level(_score(weight * count / as_good), papers, size / count))
    return levels


def _best_papers(questions: Sequence[Sequence[_Level]], candidates: Papers) -> tuple[int, Papers]:
    """The highest total score, and the candidates that have it."""
    # Binary addition for all papers at once: digits[n] holds the papers whose total has bit n set.
    digits = [0] * sum(max(level.score for level in levels) for levels in questions).bit_length()
    for levels in questions:
        carry = 0
        for place, digit in enumerate(digits):
            added = 0
            for level in levels:
                if level.score >> place & 1:
                    added |= level.papers
            digits[place], carry = digit ^ added ^ carry, digit & added | carry & (digit ^ added)
    total = 0
    for place in reversed(range(len(digits))):
        if higher := candidates & digits[place]:
            total, candidates = total | 1 << place, higher
    return total, candidates


def among_few(index: KeyIndex, scripts: Sequence[Script], sat: Papers, most: float) -> Iterator[Suspicion]:
    """As `among_many`, for a few shared papers.

    Their keys are too few to show how common a value is, so classmates with the same paper show it.
    """
    comparisons = len(scripts) * (sat.bit_count() - 1)
    hits = [_unexplained_hits(index, script) for script in scripts]
    tries: Counter[tuple[int, Spot]] = Counter()
    landed: Counter[tuple[int, Spot, int]] = Counter()
    for script, questions in zip(scripts, hits, strict=True):
        for spot, papers in questions.items():
            tries[script.paper, spot] += 1
            landed.update((script.paper, spot, other) for other in members(papers))
    for position, (script, questions) in enumerate(zip(scripts, hits, strict=True)):
        suspicions = []
        for other in members(sat & ~(1 << script.paper)):
            if not any(papers >> other & 1 for papers in questions.values()):
                continue
            spreads, total = [], 0
            for spot, papers in questions.items():
                hit = papers >> other & 1
                classmates = tries[script.paper, spot] - 1
                chance = (landed[script.paper, spot, other] - hit + 1) / (classmates + _PRIOR_TRIES)
                # A value that is the key of further papers too is a common one.
                chance = max(chance, hit * (papers.bit_count() - 1) / sat.bit_count())
                spreads.append([(_score(1 / chance), chance)])
                total += hit * _score(1 / chance)
            suspicions.append(Suspicion(position, other, _tail(spreads, total) * comparisons))
        least = min([most, *(suspicion.chance for suspicion in suspicions)])
        yield from (suspicion for suspicion in suspicions if suspicion.chance == least)


def _unexplained_hits(index: KeyIndex, script: Script) -> dict[Spot, Papers]:
    """For each question with a wrong number that nothing explains, the papers that such a number fits."""
    hits: dict[Spot, Papers] = defaultdict(int)
    for spot, answers in script.wrong.items():
        for answer in answers:
            if not (answer.note or isinstance(answer.value, tuple)):
                exact, near = index.fits(spot, answer)
                hits[spot] |= exact | near
    return hits


def _score(rarity: float) -> int:
    return round(_STEPS * log1p(rarity))


def _tail(spreads: Sequence[Spread], total: int) -> float:
    """The chance that independent scores add up to at least `total`."""
    chances = {0: 1.0}
    for spread in spreads:
        outcomes = [*spread, (0, max(1 - sum(chance for _, chance in spread), 0))]
        summed: dict[int, float] = defaultdict(float)
        for score, chance in outcomes:
            for before, so_far in chances.items():
                summed[min(before + score, total)] += so_far * chance
        chances = summed
    return chances.get(total, 0.0)
