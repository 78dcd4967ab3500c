"""How often simulated honest classes have a pair listed, and how often a planted copier is found.

    python benchmarks/copying.py [CLASSES [EXAM...]]

Exits 1 if over 1 honest class in 20 has a pair listed, or if, on the all-typed exam with a paper for each
student, the copier of six is found in under 9 classes in 10.
"""

import json
import sys
from collections import Counter
from math import exp
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from quizgen.authoring.exam import load_exam
from quizgen.drawing.papers import draw_paper
from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction, from_digits
from quizgen.records.key import IssuedPaper, Student
from quizgen.records.paper import LETTERS
from quizgen.records.results import PartResult, StudentResult
from quizgen.records.variant import scaled_text
from quizgen.rendering.wording import Wording
from quizgen.reports.copying import CopyDetector

EXAMPLE = Path(__file__).parents[1] / "tests" / "examples" / "midterm.yaml"
STUDENTS = 300
DRAWN = 400  # each class takes its papers from these
ROUND_GUESSES = [Fraction(n, 100) for n in (50, 50, 50, 25, 75, 10, 20, 80, 90, 95, 5, 60, 70)]


class Plan(NamedTuple):
    """What a copier takes."""

    typed: int
    letters: bool = False
    fallible: bool = False  # the source's own responses, right or not
    by_question: bool = False


PLANS = {
    "6 typed": Plan(6),
    "5 typed": Plan(5),
    "4 typed": Plan(4),
    "5 typed and the letters": Plan(5, letters=True),
    "6 typed, by question": Plan(6, by_question=True),
    "6 typed, fallible source": Plan(6, fallible=True),
    "everything, fallible source": Plan(100, letters=True, fallible=True),
}


def typed_exam(folder, *, shuffle=False):
    """The example midterm with all ten answers typed."""
    names = [pool.templates[0].id for pool in load_exam(str(EXAMPLE)).pools]
    exam = {
        "title": "Typed",
        "banks": [str(EXAMPLE.with_name("randomised.yaml"))],
        "shuffle": shuffle,
        "questions": [{"id": name, "type": "number"} for name in names],
    }
    path = Path(folder) / ("shuffled.yaml" if shuffle else "typed.yaml")
    path.write_text(json.dumps(exam, indent=1), encoding="utf-8")
    return path


def draw_papers(exam, count):
    loaded, wording = load_exam(str(exam)), Wording()
    return [IssuedPaper(str(n), "", draw_paper(loaded, "copying", str(n), wording)) for n in range(count)]


def honest_answers(paper, random, ability=None):
    """One student's responses. Habits last the whole paper, so errors depend on one another."""
    ability = random.gauss(0.7, 1.3) if ability is None else ability
    habits = [random.expovariate(1) * share for share in (4, 3, 2, 1)]
    favourite, pet = random.choice(ROUND_GUESSES), random.choice([0, 0, 1, 2, 3])
    answers = {}
    for number, _, part in paper.numbered():
        key, scale = part.number, part.prompt.scale
        if random.random() < 1 / (1 + exp(-ability)):
            answers[number] = right_answer(part, random)
            continue
        error = random.choices(["mistake", "slip", "guess", "blank"], habits)[0]
        if error == "blank" or part.prompt.type == "written":
            answers[number] = ""
        elif part.choices:
            wrong = [LETTERS[at] for at, choice in enumerate(part.choices) if not choice.correct] or ["A"]
            answers[number] = wrong[pet % len(wrong)] if error == "mistake" else random.choice(wrong)
        else:
            if error == "mistake" and key.mistakes:
                value = key.mistakes[pet % len(key.mistakes)].value
            elif error == "guess" and scale in ("probability", "percent"):
                value = random.choice([favourite, random.choice(ROUND_GUESSES)])
            elif error == "guess":
                value = from_digits(f"{float(key.answer) * random.lognormvariate(0, 0.5):.1g}")
            else:
                value = key.answer * Fraction(random.lognormvariate(0, random.choice([0.05, 0.3])))
                value = min(value, 1 / value) if value and scale in ("probability", "percent") else value
            answers[number] = scaled_text(value, scale, key.places)
    return answers


def right_answer(part, random):
    """Mostly the key as printed; sometimes with a further digit, or cut short instead of rounded."""
    if part.prompt.type != "number":
        return part.answer_text()
    key, style = part.number, random.random()
    value = key.answer // key.unit * key.unit if style < 0.1 else key.answer
    return scaled_text(value, part.prompt.scale, key.places + (style > 0.8))


def copied_answers(paper, source, plan, random):
    """What a copier takes, by their own paper's numbers. None if the papers lack enough answers to take."""
    if plan.fallible:
        theirs = honest_answers(source, random, ability=1.4)  # four answers in five are right
    else:
        theirs = {number: right_answer(part, random) for number, _, part in source.numbered()}

    def places(sheet):
        return {
            (
                (variant.question, part.prompt.label) if plan.by_question else number,
                bool(part.choices),
            ): number
            for number, variant, part in sheet.numbered()
        }

    own, other = places(paper), places(source)
    common = [place for place in own if place in other and theirs[other[place]]]
    typed = [place for place in common if not place[1]]
    if len(typed) < plan.typed and not (plan.letters and plan.fallible):
        return None
    taken = random.sample(typed, min(plan.typed, len(typed)))
    taken += [place for place in common if place[1] and plan.letters]
    return {own[place]: theirs[other[place]] for place in taken}


def marked(student, paper, answers):
    parts = []
    for index, variant in enumerate(paper.variants, 1):
        numbers = [f"{index}{part.prompt.label}" for part in variant.parts]
        marks = mark_variant(variant, [answers[number] for number in numbers], {})
        for number, part, mark in zip(numbers, variant.parts, marks, strict=True):
            parts.append(PartResult(number, variant.question, part.prompt.points, mark))
    return StudentResult(Student(str(student)), paper=paper.name, parts=tuple(parts))


def honest_class(papers, random, students=STUDENTS):
    """Student n sits paper n, counting round the papers where they are shared."""
    seats = (papers[n % len(papers)] for n in range(students))
    return [marked(n, paper, honest_answers(paper, random)) for n, paper in enumerate(seats)]


def listed_pairs(papers, results):
    detector = CopyDetector()
    for position, paper in enumerate(papers):
        detector.add(paper, results[position :: len(papers)])
    return detector.pairs()


def measure(drawn, classes, random, copies=STUDENTS, plans=PLANS):
    """The honest classes with a pair; and by plan, the copiers planted and those listed with their source."""
    accused, planted, found = 0, Counter(), Counter()
    for _ in range(classes):
        papers = random.sample(drawn, copies)
        results = honest_class(papers, random)
        accused += bool(listed_pairs(papers, results))
        sources = {}
        for student, (name, plan) in enumerate(plans.items()):
            paper = papers[student % copies]
            source = random.choice([other for other in papers if other is not paper])
            if taken := copied_answers(paper, source, plan, random):
                results[student] = marked(student, paper, honest_answers(paper, random) | taken)
                sources[str(student), source.name] = name
        planted.update(sources.values())
        listed = {(pair.student.id, pair.other_paper) for pair in listed_pairs(papers, results)}
        found.update(name for pair, name in sources.items() if pair in listed)
    return accused, planted, found


def report_cost(drawn):
    random = Random("cost")
    for students in (STUDENTS, 10 * STUDENTS):
        papers = random.choices(drawn, k=students)
        results = honest_class(papers, random, students)
        start = process_time()
        listed_pairs(papers, results)
        print(f"  {students} students take {process_time() - start:.2f} s")


def main(classes="50", *chosen):
    missed = False
    with TemporaryDirectory() as folder:
        exams = {
            "example": EXAMPLE,
            "typed": typed_exam(folder),
            "shuffled": typed_exam(folder, shuffle=True),
            "midterm": "midterm",
        }
        for title in chosen or exams:
            drawn = draw_papers(exams[title], DRAWN)
            for copies in (STUDENTS, 4):
                accused, planted, found = measure(drawn, int(classes), Random(f"{title} {copies}"), copies)
                print(f"{title}, {copies} papers: {accused} of {classes} honest classes have a pair listed")
                for name in filter(planted.get, PLANS):
                    print(f"  {name:30} found {found[name]} of {planted[name]}", flush=True)
                missed |= 20 * accused > int(classes)
                if (title, copies) == ("typed", STUDENTS):
                    missed |= 10 * found["6 typed"] < 9 * planted["6 typed"]
            report_cost(drawn)
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
