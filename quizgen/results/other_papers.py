"""Noticing a script whose answers fit another shared paper far better than the one that it names."""

from collections.abc import Mapping
from math import prod

from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Sat
from quizgen.records.events import name_of
from quizgen.records.key import IssuedPaper
from quizgen.records.marks import Mark
from quizgen.records.review import Option, ReviewItem
from quizgen.results.papers import PaperIndex
from quizgen.results.scoring import mark_paper
from quizgen.results.script import Script

# Another paper fits far better when all three hold.
_MIN_SHARE = Fraction(1, 2)  # of its points
_MIN_GAIN = Fraction(3, 10)  # over the share on the named paper
_MIN_ODDS = 20  # against luck, for each paper tried
_TYPED_GUESSES = 20  # a typed number is taken to be right by luck once in this many


def better_paper(
    script: Script, marks: Mapping[str, Mark], papers: PaperIndex, credit: Mapping[str, Fraction]
) -> list[ReviewItem]:
    if len(papers.rivals) < 2:
        return []
    paper = papers.read(script.paper)
    own = _share(paper, marks)
    needed = max(_MIN_SHARE, own + _MIN_GAIN)
    if needed > 1:
        return []
    others = [papers.read(name) for name in papers.rivals if name != paper.name]
    tried = [(other, mark_paper(other, script.responses, credit)) for other in others]
    best, best_marks = max(tried, key=lambda pair: _share(*pair))
    share = _share(best, best_marks)
    if share < needed or _odds(best, best_marks) < _MIN_ODDS * len(tried) * _odds(paper, marks):
        return []
    problem = (
        f"It scores {short_text(own * 100, 0)}% on paper {paper.name}, which it names, "
        f"but {short_text(share * 100, 0)}% on paper {best.name}."
    )
    names = best.name, paper.name
    options = tuple(Option(f"If they sat paper {name}", (Sat(script.student, name),)) for name in names)
    facts = name_of(script.student, names)
    return [ReviewItem("paper", script.source, problem, script.student, options=options, facts=facts)]


def _share(paper: IssuedPaper, marks: Mapping[str, Mark]) -> Fraction:
    possible = sum(part.prompt.points for _, _, part in paper.numbered() if part.prompt.type != "written")
    return sum((mark.points for mark in marks.values()), Fraction(0)) / (possible or 1)


def _odds(paper: IssuedPaper, marks: Mapping[str, Mark]) -> int:
    """The odds against guessing all the parts that are right."""
    right = (part for number, _, part in paper.numbered() if marks[number].status == "right")
    return prod(len(part.choices) or _TYPED_GUESSES for part in right)
