"""The demo's made-up class: what they hand in, and the marks that a made-up colleague has given."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from quizgen.exam.deciding import OpenExam
from quizgen.numeric import Fraction
from quizgen.records.decisions import Decision, Remark, Tally, Target, WrittenMark
from quizgen.records.events import name_of
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import Submission
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Part, scaled_text
from quizgen.results.remarks import tallied

SEED = "the quizgen demo, for a made-up class"
MARKER = "Tess (made up)"
_BLANK_RATE = 0.1
_FIRST_UNMARKED = "s17"

_ESSAY_PART = Target("stale-loaf", "c")
_REMARKS = {
    name: Remark(_ESSAY_PART, name, text, Fraction(-1))
    for name, text in {
        "prior": "Say what the customer's figure is: the prior, over all loaves.",
        "evidence": "Compare how often each bakery's loaves go stale.",
        "weighing": "Weigh the two against each other, with Bayes' rule.",
    }.items()
}
# Each with the remarks that it deserves.
_ESSAYS = {
    "The customer only looks at the share of all loaves, which is the prior. Quay loaves go stale much more "
    "often, so a stale one points to the Quay. You have to multiply each share by its stale rate.": (),
    "That share is for any loaf, before we know that it is stale. The Quay has a higher rate of stale "
    "loaves, so it must be from the Quay.": ("weighing",),
    "Because the Quay's bread goes stale more often than Mill Street's.": ("prior", "weighing"),
    "P(Mill) is not P(Mill | stale). One is about all the loaves and the other is only about the stale "
    "ones.": ("evidence", "weighing"),
    "Using Bayes' rule, the Quay's higher stale rate makes up for a lot of its smaller share, so it is "
    "closer than it looks.": ("prior",),
}


def simulate(paper: IssuedPaper) -> Submission:
    random = Random(f"{SEED}/{paper.name}")
    skill = random.uniform(0.2, 1)
    answers = {number: _response(part, skill, random) for number, _, part in paper.numbered()}
    return Submission("", paper.name, answers, code=paper.code)


def _response(part: Part, skill: float, random: Random) -> str:
    """Right with probability `skill`, if it is not left blank. Otherwise a mistake that students make."""
    if random.random() < _BLANK_RATE:
        return ""
    if part.prompt.type == "written":
        return random.choice(list(_ESSAYS))
    wrong = [LETTERS[index] for index, choice in enumerate(part.choices) if not choice.correct]
    if part.number and not part.choices:
        wrong = [scaled_text(m.value, part.prompt.scale, part.number.places) for m in part.number.mistakes]
    return random.choice(wrong) if wrong and random.random() > skill else part.answer_text()


def handed_in(paper: IssuedPaper) -> Iterator[tuple[str, Submission]]:
    """Each with what its file's name ends in. Three students give their marker something to settle."""
    work = simulate(paper)
    typed = {number: part for number, _, part in paper.numbered() if part.prompt.type == "number"}
    number = next(reversed(typed), None)
    if number and paper.name == "s22":
        yield "-again", replace(work, answers=work.answers | {number: typed[number].answer_text()})
        work = replace(work, answers=work.answers | {number: "0.5"})
    elif number and paper.name == "s23":
        work = replace(work, answers=work.answers | {number: f"{typed[number].answer_text()} or 0.5"})
    elif paper.name == "s24":
        work = replace(work, student="s42")
    yield "", work


def mark_most_essays(exam: OpenExam) -> None:
    """Once only, so what the user changes or undoes stays so."""

    def marks() -> Iterator[Decision]:
        if _ESSAY_PART in exam.record.papers.places:
            yield from _REMARKS.values()
        for result in exam.results.all():
            for part in result.parts if result.student.id < _FIRST_UNMARKED else ():
                if (
                    part.is_waiting
                    and part.question == _ESSAY_PART.question
                    and part.mark.response in _ESSAYS
                ):
                    names = _ESSAYS[part.mark.response]
                    mark = WrittenMark(
                        result.student.id, part.number, None, tally=Tally(part.possible, names, is_usual=True)
                    )
                    judged = replace(mark.judged, worth=part.possible)
                    yield tallied(replace(mark, judged=judged), [_REMARKS[name] for name in names])

    exam.act(name_of(SEED), "", marks())
