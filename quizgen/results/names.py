"""The names by which corrections.yaml refers to questions and their parts."""

from collections.abc import Iterable

from quizgen.errors import QuizgenError, suggestion
from quizgen.records.decisions import Target
from quizgen.records.key import VariantOutline


class QuestionNames:
    def __init__(self, variants: Iterable[VariantOutline]) -> None:
        parts: dict[str, set[tuple[Target, ...]]] = {}
        whole: dict[str, set[tuple[Target, ...]]] = {}
        for variant in variants:
            targets = tuple(Target(variant.question, part.prompt.label) for part in variant.parts)
            bare = variant.question.removeprefix(f"{variant.bank}:")
            for name in (variant.question, bare, f"{variant.bank}:{bare}"):
                whole.setdefault(name, set()).add(targets)
                for part, target in zip(variant.parts, targets, strict=True):
                    endings = [f".{own}" for own in (target.label, part.id) if own]
                    for ending in [*endings, f"({target.label})"] if target.label else endings:
                        parts.setdefault(name + ending, set()).add((target,))
        # An id may hold a dot. If it is also the name of a part, that part is still QUESTION(LABEL).
        self._meanings = parts | whole

    def find(self, name: str) -> tuple[Target, ...]:
        meanings = self._meanings.get(name, set())
        if len(meanings) == 1:
            return next(iter(meanings))
        if meanings:
            names = sorted(self.name(one[0]) if len(one) == 1 else one[0].question for one in meanings)
            raise QuizgenError(f"'{name}' has more than one meaning.", f"Write {' or '.join(names)}.")
        question, _, part = name.rpartition(".")
        if question in self._meanings:
            known = ", ".join(self.name(target) for target in self.find(question))
            raise QuizgenError(f"'{question}' has no part '{part[:40]}'.", f"Write one of: {known}.")
        fix = "Write QUESTION or QUESTION.PART, with the id from the column 'question' of instructor/key.csv."
        raise QuizgenError(f"No paper has a question '{name[:100]}'.", suggestion(name, self._meanings, fix))

    def name(self, target: Target) -> str:
        """A name that means this part and nothing else."""
        if not target.label:
            return target.question
        dotted = f"{target.question}.{target.label}"
        return dotted if self._meanings[dotted] == {(target,)} else f"{target.question}({target.label})"
