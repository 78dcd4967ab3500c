"""Rekeying every paper. A question is corrected on all the papers that have it, or refused on all."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import IO

from msgspec.structs import replace

from quizgen.authoring.template import Exam, Template
from quizgen.errors import BadDraw, Place, QuizgenError, raise_all, suggestion
from quizgen.numeric import Fraction, short_text
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.stored import encode
from quizgen.records.variant import Variant
from quizgen.rekey.report import QuestionReport
from quizgen.rekey.variants import NO_ANSWER, rekey_variant
from quizgen.rendering.wording import Wording


@dataclass
class Correction:
    refused: dict[str, QuizgenError]  # by question, its first fault. It keeps the key that it had
    questions: dict[str, QuestionReport] = field(default_factory=dict)  # the others
    changed_papers: list[str] = field(default_factory=list)


def correct_papers(
    exam: Exam,
    key: Key,
    reworded: Collection[str],
    papers: Callable[[], Iterable[IssuedPaper]],
    lines: IO[bytes],
) -> Correction:
    """Fill `lines` with the corrected papers.jsonl."""
    corrector = _Corrector(exam, Wording(key.language), reworded)
    done = corrector.write(papers(), lines, {})
    # A fault may show only on a later paper, when the earlier ones are corrected already.
    return corrector.write(papers(), lines, done.refused) if done.refused else done


class _Corrector:
    def __init__(self, exam: Exam, wording: Wording, reworded: Collection[str]) -> None:
        self.exam = exam
        self.place = Place(exam.source)
        self.wording = wording
        self.templates = {name: one for one in exam.templates for name in (one.name, f"{one.bank}:{one.id}")}
        for name in reworded:
            if name not in self.templates:
                fix = suggestion(name, self.templates, "Give its id, as in instructor/key.csv.")
                raise QuizgenError(f"--question names '{name}', which the exam lacks.", fix, self.place)
        self.reworded = {self.templates[name] for name in reworded}

    def write(
        self, papers: Iterable[IssuedPaper], lines: IO[bytes], refused: dict[str, QuizgenError]
    ) -> Correction:
        done, totals = Correction(dict(refused)), set()
        lines.seek(0)
        lines.truncate()
        for issued in papers:
            self._check_questions(issued)
            variants = (self._variant(done, issued.name, *one) for one in enumerate(issued.variants, 1))
            paper = replace(issued, variants=tuple(variants))
            lines.write((line := encode(paper)) + b"\n")
            if line != encode(issued):
                done.changed_papers.append(paper.name)
            totals.add(sum(part.prompt.points for _, _, part in paper.numbered()))
        if refused and len(totals) > 1:
            problem = "The points have changed, so with a question refused the papers' totals would differ."
            raise_all([*refused.values(), QuizgenError(problem, "Settle that question first.", self.place)])
        for name, report in done.questions.items():
            finding = report.findings.get(NO_ANSWER)
            if finding and len(finding.papers) == report.papers and name not in done.refused:
                done.refused[name] = QuizgenError(
                    f"The givens of '{name}' are impossible on every paper that has it. {finding.example}",
                    "Check the correction. If it is right, list it under 'full-credit' in corrections.yaml.",
                    self.place,
                )
        return done

    def _check_questions(self, paper: IssuedPaper) -> None:
        total = sum(self._template(variant).points for variant in paper.variants)
        wanted = sum(pool.pick * pool.templates[0].points for pool in self.exam.pools)
        count = sum(pool.pick for pool in self.exam.pools)
        if (len(paper.variants), total) != (count, wanted):
            raise QuizgenError(
                f"The exam's questions ({count}, with {short_text(Fraction(wanted))} points) don't add up to "
                f"those of paper {paper.name} ({len(paper.variants)}, with {short_text(Fraction(total))}).",
                "Put the exam's list of questions back as it was issued.",
                self.place,
            )

    def _template(self, issued: Variant) -> Template:
        # Whether a name starts with its bank depends on the exam's other banks.
        for name in (f"{issued.bank}:{issued.question}", issued.question):
            if name in self.templates:
                return self.templates[name]
        raise QuizgenError(
            f"The exam no longer has the question '{issued.question}'.",
            "Put it back under that id. To leave it unmarked, list it under 'drop' in corrections.yaml.",
            self.place,
        )

    def _variant(self, done: Correction, paper: str, number: int, issued: Variant) -> Variant:
        if issued.question in done.refused:
            return issued
        template = self._template(issued)
        try:
            variant, notes = rekey_variant(template, issued, self.wording, reworded=template in self.reworded)
        except QuizgenError as error:
            # Other ranges can't help numbers that are printed.
            fix = (
                "Correct it so that it works for these numbers." if isinstance(error, BadDraw) else error.fix
            )
            problem = f"Paper {paper} can't be rekeyed. {error.problem}"
            done.refused[issued.question] = QuizgenError(problem, fix, error.place or template.place)
            return issued
        done.questions.setdefault(issued.question, QuestionReport()).add(
            paper, number, issued, variant, notes
        )
        return variant
