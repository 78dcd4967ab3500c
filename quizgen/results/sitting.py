"""Deciding which paper a student sat."""

from quizgen.classfiles.directory import Directory
from quizgen.records.decisions import Ignore, Sat, Use
from quizgen.records.events import name_of
from quizgen.records.key import Key
from quizgen.records.review import Option, ReviewItem
from quizgen.results.cases import Case
from quizgen.results.decisions import Decisions, settle
from quizgen.results.evidence import Piece
from quizgen.results.papers import PaperIndex


def claim(piece: Piece) -> str:
    """What it says about its paper. Empty if nothing."""
    said = {"paper": piece.entry.paper, "code": piece.entry.code}
    return ", ".join(f"{what} {text[:100]}" for what, text in said.items() if text)


class Sitting:
    """With `doubts`, `paper` is only the likeliest one."""

    def __init__(
        self,
        case: Case,
        key: Key,
        roster: Directory,
        papers: PaperIndex,
        decisions: Decisions,
    ) -> None:
        student, pieces = case.student.id, case.pieces
        self._student, self._copies, self._roster, self._papers = student, key.copies, roster, papers
        self._claims = [piece for piece in pieces if claim(piece)]
        self.paper = student if key.copies is None else "1" if key.copies == 1 else None
        self.doubts: list[ReviewItem] = []
        self.is_decided = bool(decided := decisions.of(Sat, student))
        if decided:
            facts = sorted(map(claim, self._claims))
            sat, item = settle(decided, student, change=self._change, facts=facts)
            self.paper = sat.paper if sat and sat.paper in papers.codes else None
            self.doubts += [item] if item else []
        else:
            self._follow_claims()
            if case.booklet and case.booklet.paper:
                self._follow_booklet(case.booklet.paper, case.booklet.first.source)
        if self.paper is None and not self.doubts:
            source = pieces[0].source if pieces else "corrections.yaml"
            self._doubt(source, "It doesn't say which paper it answers.", self._any_paper())

    def _change(self, sat: Sat) -> str:
        for piece in self._claims:
            if claim(piece) not in sat.despite and self._named(piece) != (sat.paper, None):
                return f", but {piece.source} has since come in with {claim(piece)}"
        return ""

    def _follow_claims(self) -> None:
        named: dict[str, Piece] = {}
        for piece in self._claims:
            paper, trouble = self._named(piece)
            if trouble:
                self._doubt(piece.source, trouble[0], *trouble[1])
            elif paper:
                named.setdefault(paper, piece)
        self.paper = next(iter(named)) if len(named) == 1 else self.paper
        for paper, piece in named.items() if len(named) > 1 else ():
            other = next(one for one in named.values() if one is not piece)
            problem = f"It answers paper {paper}, but {other.source} has {claim(other)}."
            counts = Option("If this one counts", (Use(self._student, piece.source, piece.ref),))
            self._doubt(piece.source, problem, counts, self._sat(f"If all are for paper {paper}", paper))

    def _follow_booklet(self, printed: str, source: str) -> None:
        if self._claims and self.paper not in (None, printed):
            problem = f"This is paper {printed}, but {self._claims[0].source} has {claim(self._claims[0])}."
            self._doubt(
                source,
                problem,
                *(self._sat(f"If they sat paper {one}", one) for one in (printed, self.paper or "")),
            )
        self.paper = printed

    def _named(self, piece: Piece) -> tuple[str | None, tuple[str, list[Option]] | None]:
        """The paper that it names, and why that can't be believed."""
        student, named, code = self._student, piece.entry.paper, piece.entry.code
        owners = self._papers.with_code(code) if code else []
        if self._copies is None:
            paper: str | None = student
            found = [one.id for one in self._roster.find(named)] if named else []
            if named and named != piece.entry.student and student not in found:
                options = [self._sat("If they sat their own paper", student)]
                options += self._mix_ups(piece, found[0]) if len(found) == 1 else []
                return paper, (
                    f"It names paper '{named[:100]}', but {student} was given paper {student}.",
                    options,
                )
        elif named:
            if not (paper := self._papers.shared_copy(named)):
                return None, (f"There is no paper '{named[:100]}'.", [self._any_paper()])
        else:
            paper = "1" if self._copies == 1 else owners[0] if len(owners) == 1 else None
        if not code or paper in owners:
            return paper, None
        elsewhere = Option("If the work is for another exam", (Ignore((piece.source,), (piece.ref,)),))
        if paper is None:
            return None, (f"Its code '{code[:100]}' shows no one paper.", [self._any_paper(), elsewhere])
        problem = f"Its code '{code[:100]}' is not that of paper {paper}, {self._papers.codes[paper]}"
        options = [self._sat(f"If they sat paper {paper}", paper)]
        if not owners:
            return paper, (f"{problem}, nor of any paper of this exam.", [*options, elsewhere])
        if self._copies is None:
            options += self._mix_ups(piece, owners[0])
        else:
            options.append(self._sat(f"If they sat paper {owners[0]}", owners[0]))
        return paper, (f"{problem}, but that of paper {owners[0]}.", options)

    def _sat(self, when: str, paper: str) -> Option:
        return Option(when, (Sat(self._student, paper),))

    def _any_paper(self) -> Option:
        if self._copies == 1:
            return self._sat("If they sat this exam", "1")
        return self._sat(f"If they sat paper N, a number from 1 to {self._copies}", "N")

    def _mix_ups(self, piece: Piece, owner: str) -> list[Option]:
        return [
            self._sat(f"If {self._student} sat {owner}'s paper", owner),
            Option(f"If it is {owner}'s work", (Use(owner, piece.source, piece.ref), Sat(owner, owner))),
        ]

    def _doubt(self, source: str, problem: str, *options: Option) -> None:
        facts = name_of(options, sorted(map(claim, self._claims)))
        self.doubts.append(ReviewItem("paper", source, problem, self._student, options=options, facts=facts))
