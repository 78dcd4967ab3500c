"""How often the class report flags a wrong key, and how often it flags an exam whose keys are all sound.

    python -m benchmarks.wrong_keys [CLASSES [STUDENTS]]

Exits 1 if, where two thirds of the class solve the question, under 80% of its wrong keys are flagged,
or if 5% of the sound exams of any kind have a flag.
"""

import json
import sys
from collections import Counter
from math import exp
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.copying import EXAMPLE, draw_papers
from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction
from quizgen.records.key import IssuedPaper, Student
from quizgen.records.paper import LETTERS
from quizgen.records.results import PartResult, StudentResult
from quizgen.records.variant import scaled_text
from quizgen.reports.analysis import ClassAnalyser

DRAWN = 60  # each class takes its variants from these
TINS = {
    "params": {
        "share": {"from": "15%", "to": "45%", "step": "1%"},
        "old_rate": {"from": "8%", "to": "20%", "step": "1%"},
        "new_rate": {"from": "2%", "to": "6%", "step": "1%"},
    },
    "events": {
        "machine": {"old": "from the old machine", "new": "from the new machine"},
        "dented": "is dented",
    },
    "given": {"P(old)": "share", "P(dented | old)": "old_rate", "P(dented | new)": "new_rate"},
    "text": "An old machine seals {{ share }} of the tins, and dents {{ old_rate }} of them. A new one seals "
    "the rest, and dents {{ new_rate }}. How likely is it that a dented tin came from the old machine?",
}
WRONG_KEYS = {
    "the other event": "P(new | dented)",
    "turned round": "P(dented | old)",
    "joint": "P(old and dented)",
    "wrong condition": "P(old | not dented)",
    "slip in a formula": "share * old_rate / (share * old_rate + old_rate)",
}


class Habits(NamedTuple):
    """How a class takes to one part."""

    ease: float  # the log odds that an average student solves it
    slope: float  # their rise with a standard deviation of ability
    pull: float  # the share of the others who make the one popular mistake
    lure: int  # which mistake that is


def usual(random):
    ease, slope = random.gauss(0.7, 0.9), random.uniform(0.6, 1.6)
    return Habits(ease, slope, random.uniform(0.1, 0.6), random.randrange(3))


def hard(random):
    """An average student solves it 15 to 35 times in 100, and one mistake takes 40 to 80% of the rest."""
    return usual(random)._replace(ease=random.uniform(-1.75, -0.6), pull=random.uniform(0.4, 0.8))


def tins_true_value(variant):
    share, old, new = (int(variant.params[name].rstrip("%")) for name in TINS["params"])
    return Fraction(share * old, share * old + (100 - share) * new)


def draw_tins(folder, answer, kind, count=DRAWN):
    path = Path(folder) / "tins.yaml"
    question = {"id": "tins", **TINS, "answer": answer, "type": kind}
    path.write_text(json.dumps({"questions": [question]}, indent=1), encoding="utf-8")
    return [paper.variants[0] for paper in draw_papers(path, count)]


def giving(part, value):
    """Whoever gets a value that isn't offered ticks the nearest."""
    if not part.choices:
        return scaled_text(value, part.prompt.scale, part.number.places + 1)
    gaps = [abs(float(choice.value) - float(value)) for choice in part.choices]
    return LETTERS[gaps.index(min(gaps))]


def respond(variant, habits, ability, random):
    (part,) = variant.parts
    truth = tins_true_value(variant) if variant.question == "tins" else part.number.answer
    if random.random() < 1 / (1 + exp(-habits.ease - habits.slope * ability)):
        return giving(part, truth)
    lures = [one.value for one in part.number.mistakes if one.core and one.value != truth]
    if lures and random.random() < habits.pull:
        return giving(part, lures[habits.lure % len(lures)])
    if random.random() < 0.15:
        return ""
    if part.choices:
        return random.choice(LETTERS[: len(part.choices)])
    return giving(part, Fraction(random.randrange(1, 100), 100))


def flagged(questions, students, random):
    """The questions whose key is doubted. Each of `questions` is its drawn variants, with their habits."""
    analyser = ClassAnalyser()
    for student in range(students):
        ability, variants, parts = random.gauss(0, 1), [], []
        for number, (drawn, habits) in enumerate(questions, 1):
            variants.append(variant := random.choice(drawn))
            response = respond(variant, habits, ability, random)
            if (id(variant), response) not in _marks:
                _marks[id(variant), response] = variant, mark_variant(variant, [response], {})[0]
            mark = _marks[id(variant), response][1]
            parts.append(PartResult(str(number), variant.question, variant.parts[0].prompt.points, mark))
        paper = IssuedPaper(str(student), "", tuple(variants))
        analyser.add(paper, [StudentResult(Student(paper.name), paper=paper.name, parts=tuple(parts))])
    return [item.question for item in analyser.analysis().items if item.doubted]


_marks = {}  # each holds its variant, so that no other can take its id


def found(tins, sound, habits, classes, students, random):
    """In how many classes the tins are flagged, among nine sound questions."""
    exams = ([(tins, habits), *((drawn, usual(random)) for drawn in sound[1:])] for _ in range(classes))
    return sum("tins" in flagged(exam, students, random) for exam in exams)


def false_flags(sound, hard_ones, classes, students, random):
    """How many whole exams have any flag."""
    count = 0
    for _ in range(classes):
        exam = random.sample(sound, len(sound))
        questions = [(drawn, (hard if n < hard_ones else usual)(random)) for n, drawn in enumerate(exam)]
        count += bool(flagged(questions, students, random))
    return count


def draw_sound(count=DRAWN):
    """The variants of each of ten questions: five with generated choices, and five typed."""
    return list(zip(*(paper.variants for paper in draw_papers(EXAMPLE, count)), strict=True))


def main(classes=20, students=40):
    sound, random, missed = draw_sound(), Random("wrong keys"), False
    for hard_ones in (0, 2):
        count = false_flags(sound, hard_ones, 15 * classes, students, random)
        print(f"Sound, {hard_ones} hard questions added: {count} of {15 * classes} exams flagged", flush=True)
        missed |= 20 * count >= 15 * classes
    kinds = {
        "two thirds solve it": Habits(0.85, 1.1, 0.3, 0),
        "two thirds, whatever their ability": Habits(0.7, 0, 0, 0),
        "four in ten solve it": Habits(-0.5, 1.1, 0.3, 0),
    }
    with TemporaryDirectory() as folder:
        for kind in ("choice", "number"):
            totals = Counter()
            for name, answer in WRONG_KEYS.items():
                tins = draw_tins(folder, answer, kind)
                counts = {
                    how: found(tins, sound, one, classes, students, random) for how, one in kinds.items()
                }
                totals.update(counts)
                print(f"{kind}, {name}: flagged {list(counts.values())} of {classes}", flush=True)
            for how, count in totals.items():
                share = count / classes / len(WRONG_KEYS)
                print(f"  {kind}, {how}: {share:.0%}")
                missed |= how.startswith("two thirds") and share < 0.8
    return missed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
