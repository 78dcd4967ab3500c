"""Whether students get different questions: distinct variants, and values that redraws starve."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from quizgen.authoring.template import Pick
from quizgen.checking.findings import Finding
from quizgen.checking.sampling import Sample, Trial
from quizgen.drawing.params import is_data, stored
from quizgen.drawing.variants import Attempt
from quizgen.errors import BadDraw, abridged
from quizgen.expressions.evaluation import Value

_FEW_VARIANTS = 10
_REPEATS_TO_BE_SURE = 4
_STARVED_SHARE = 0.2  # of a range; leaving out a value or two is what 'require' is for
_EXPECTED_SUCCESSES = 30  # a value that fares a fifth as well as the rest misses them all once in 400 times
_MAX_PROBES = 4000  # draws for one param
_VALUES_NAMED = 6


def few_variants(sample: Sample) -> Iterator[Finding]:
    """A concept question may have a handful of wordings, so only those with a number to find are judged."""
    count = len(sample.distinct())
    numeric = any(part.number for one in sample.issued[:1] for part in one.variant.parts)
    is_few = count < _FEW_VARIANTS and len(sample.issued) >= _REPEATS_TO_BE_SURE * count
    if sample.drawn and numeric and is_few:
        yield Finding(
            "warning",
            "few variants",
            sample.template.place,
            f"{len(sample.issued):,} draws gave only {count} distinct variant{'' if count == 1 else 's'}.",
            "Widen a range, make its step finer, or loosen 'require'.",
        )


def starved_values(sample: Sample) -> Iterator[Finding]:
    if sample.is_scarce:
        yield Finding(
            "warning",
            "scarce draws",
            sample.template.place,
            f"Only {len(sample.issued):,} of {len(sample.trials):,} draws are kept, so 'generate' may "
            f"give up on a paper. {_commonest_cause(sample.trials)}",
            "Narrow the ranges to the values that work, or work one param out from the others.",
        )
        return
    crowded_too = any(one.attempt.crowded for one in sample.issued)

    def is_kept(outcome: Attempt | BadDraw | None) -> bool:
        return isinstance(outcome, Attempt) and (crowded_too or not outcome.crowded)

    kept = sum(is_kept(trial.outcome) for trial in sample.trials)
    if not kept:
        return
    tries = _EXPECTED_SUCCESSES * len(sample.trials) // kept
    for name in (name for name in sample.drawn if not is_data(sample.template.params[name])):
        groups: dict[str, list[Trial]] = defaultdict(list)
        for trial in sample.trials:
            if name in trial.params:
                groups[str(stored(trial.params[name]))].append(trial)
        suspects = [group for group in groups.values() if not any(is_kept(t.outcome) for t in group)]
        if not _matters(sample, name, suspects):
            continue
        probed = suspects[: max(2, _MAX_PROBES // tries)]
        starved = [
            group
            for group in probed
            if not any(
                is_kept(sample.attempt({name: group[0].params[name]})) for _ in range(len(group), tries)
            )
        ]
        if _matters(sample, name, starved, len(suspects) / len(probed)):
            yield _starved(sample, name, starved)


def _matters(sample: Sample, name: str, groups: list[list[Trial]], weight: float = 1) -> bool:
    if isinstance(sample.template.params[name], Pick):
        return bool(groups)
    return len(groups) > 1 and weight * sum(map(len, groups)) >= _STARVED_SHARE * len(sample.trials)


def _starved(sample: Sample, name: str, groups: list[list[Trial]]) -> Finding:
    values = [group[0].params[name] for group in groups]
    if not isinstance(sample.template.params[name], Pick):
        values.sort()
    listed = abridged(list(map(_value_text, values)), _VALUES_NAMED)
    cause = _commonest_cause([trial for group in groups for trial in group])
    return Finding(
        "warning",
        f"starved {name}",
        sample.template.place,
        f"Redraws leave students next to no chance of {name} = {listed}. {cause}",
        f"Take those values out of '{name}', or change the other params so that they can occur.",
        (groups[0][0].params,),
    )


def _commonest_cause(trials: list[Trial]) -> str:
    causes = Counter(
        outcome.problem if isinstance(outcome, BadDraw) else "A core mistake is too close to the answer."
        for _, outcome in trials
    )
    return causes.most_common(1)[0][0]


def _value_text(value: Value) -> str:
    text = stored(value)
    return f"{{{next(iter(text.values()), '')}, ...}}" if isinstance(text, Mapping) else text
