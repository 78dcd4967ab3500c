"""What every format prints around a question: how to answer, the points, the paper's details."""

from quizgen.numeric import Fraction, addend_text
from quizgen.records.paper import Paper, Prompt
from quizgen.rendering.wording import Wording


def instruction(prompt: Prompt, wording: Wording) -> str:
    """How to answer, and how precisely."""
    if prompt.type != "number":
        return wording.text(f"paper.{prompt.type}")
    places = "paper.odds-places" if prompt.scale == "odds" else "paper.places"
    how = with_precision(wording.text(f"paper.{prompt.scale}"), prompt, wording, places)
    return f"{how} {wording.text('paper.simplified')}" if prompt.simplified else how


def with_precision(form: str, prompt: Prompt, wording: Wording, key: str = "paper.places") -> str:
    """The sentence on a number's form, then the one on its decimal places."""
    if prompt.places is None or prompt.scale == "count":
        return form
    return f"{form} {places_text(prompt.places, wording, key)}"


def places_text(places: int, wording: Wording, key: str = "paper.places") -> str:
    return wording.text(key + {0: "-none", 1: "-one"}.get(max(places, 0), ""), places=places)


def points_text(points: Fraction, wording: Wording) -> str:
    key = "paper.points-one" if points == 1 else "paper.points"
    return wording.text(key, points=wording.number(addend_text(points)))


def paper_details(paper: Paper, wording: Wording) -> list[tuple[str, str | None]]:
    """The labelled facts at the head of a paper. None is a blank for the student to fill in."""
    details: list[tuple[str, str | None]]
    if paper.student is None:
        details = [("name", None), ("student-id", None), ("paper", paper.name)]
    else:
        details = [("name", paper.student_name or None), ("student-id", paper.student)]
    total = sum((question.points for question in paper.questions), Fraction(0))
    details += [("code", paper.code), ("total", points_text(total, wording))]
    return [(wording.text(f"paper.{key}"), value) for key, value in details]
