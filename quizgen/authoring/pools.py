"""An exam's list of questions -> the pools that each paper draws from."""

from collections import Counter
from dataclasses import replace
from typing import Any

from quizgen.authoring.bank import Bank
from quizgen.authoring.reader import Reader
from quizgen.authoring.template import Pool, Template
from quizgen.errors import QuizgenError, collecting, raise_all, suggestion
from quizgen.numeric import Fraction, short_text
from quizgen.records.paper import PartType


def retyped(template: Template, type: PartType) -> Template:
    """The question with typed numbers as generated choices, or the other way round."""
    interchangeable = ("number", "choice")
    parts = tuple(
        replace(part, type=type)
        if part.answer and part.type in interchangeable and type in interchangeable
        else part
        for part in template.parts
    )
    if not any(part.type == type for part in parts):
        raise QuizgenError(
            f"The question '{template.name}' can't be asked as type '{type}'.",
            "Leave the type out: only a numeric 'answer' can switch, between number and choice.",
        )
    return replace(template, parts=parts)


def _worth(template: Template, points: Fraction) -> Template:
    factor = points / template.points
    return replace(
        template, parts=tuple(replace(part, points=part.points * factor) for part in template.parts)
    )


class _Catalogue:
    """The questions of an exam's banks, by the names that the exam may call them."""

    def __init__(self, banks: list[Bank]) -> None:
        uses = Counter(template.id for bank in banks for template in bank.templates)
        self.templates = [
            replace(one, name=f"{one.bank}:{one.id}") if uses[one.id] > 1 else one
            for bank in banks
            for one in bank.templates
        ]
        self.named = {name: one for one in self.templates for name in (one.name, f"{one.bank}:{one.id}")}

    def find(self, name: str) -> Template:
        if name in self.named:
            return self.named[name]
        if sharing := [one.name for one in self.templates if one.id == name]:
            raise QuizgenError(
                f"More than one bank has a question '{name}'.", f"Write {' or '.join(sharing)}."
            )
        raise QuizgenError(
            f"This exam's banks have no question '{name}'.",
            suggestion(name, self.named, "'quizgen list BANK' shows a bank's questions."),
        )

    def tagged(self, tag: str) -> list[Template]:
        found = [one for one in self.templates if tag.casefold() in map(str.casefold, one.tags)]
        if not found:
            tags = {tag for one in self.templates for tag in one.tags}
            fix = suggestion(tag, sorted(tags), "'quizgen list BANK' shows a bank's tags.")
            raise QuizgenError(f"No question in this exam's banks has the tag '{tag}'.", fix)
        return found


def read_pools(reader: Reader, entries: list[Any], banks: list[Bank]) -> tuple[Pool, ...]:
    catalogue = _Catalogue(banks)
    found: list[tuple[Any, Pool]] = []
    fixed: dict[str, int | None] = {}
    for written in entries:
        entry = {"id": written} if isinstance(written, str) else written
        place = reader.place(written)
        with collecting(reader.errors, place):
            members = _members(reader, entry, catalogue)
            if "id" in entry and members[0].name in fixed:
                problem = f"'{entry['id']}' is already listed on line {fixed[members[0].name]}."
                raise QuizgenError(problem, "Remove one: a paper never repeats a question.")
            if "id" in entry:
                fixed[members[0].name] = place.line
            found.append((entry, Pool(tuple(members), int(entry.get("pick", 1)), place)))
    pools = []
    for entry, pool in found:
        with collecting(reader.errors, pool.place):
            pools.append(_settled(reader, entry, pool, {} if "id" in entry else fixed))
    _check_overlap(reader, pools)
    return tuple(pools)


def _members(reader: Reader, entry: Any, catalogue: _Catalogue) -> list[Template]:
    keys = entry.keys() & {"id", "pick", "tag", "from"}
    if keys == {"id"}:
        return [catalogue.find(entry["id"])]
    if keys == {"pick", "tag"}:
        return catalogue.tagged(entry["tag"])
    if keys != {"pick", "from"}:
        raise QuizgenError(
            "This is neither one question nor a pool.",
            "Give an 'id', or 'pick' with one of 'tag' and 'from'.",
        )
    members: dict[str, Template] = {}
    faults: list[QuizgenError] = []
    for name in entry["from"]:
        with collecting(faults, reader.place(name)):
            template = catalogue.find(name)
            if template.name in members:
                raise QuizgenError(f"'{name}' is listed twice in this pool.", "Remove one.")
            members[template.name] = template
    raise_all(faults)
    return list(members.values())


def _settled(reader: Reader, entry: Any, pool: Pool, taken: dict[str, int | None]) -> Pool:
    """The pool without the questions that every paper has anyway, and with its points and type."""
    members = [template for template in pool.templates if template.name not in taken]
    if len(members) < pool.pick:
        besides = " besides those listed on their own" if len(members) < len(pool.templates) else ""
        raise QuizgenError(
            f"This pool can't pick {pool.pick}: it has only {len(members)}{besides}.",
            "Pick fewer, or add questions to it.",
        )
    if "type" in entry:
        members = [retyped(template, entry["type"].lower()) for template in members]
    if points := reader.points(entry):
        members = [_worth(template, points) for template in members]
    if other := next((one for one in members if one.points != members[0].points), None):
        worth = " and ".join(f"'{one.name}' is worth {short_text(one.points)}" for one in (members[0], other))
        raise QuizgenError(
            f"Papers would have different totals: {worth}.",
            "Give the pool 'points', which each is then worth.",
        )
    return replace(pool, templates=tuple(members))


def _check_overlap(reader: Reader, pools: list[Pool]) -> None:
    """Fill one paper, moving questions between pools as needed: bipartite matching."""
    holders: dict[str, int] = {}
    for index, pool in enumerate(pools):
        if not all(_take_one(index, pools, holders) for _ in range(pool.pick)):
            reader.fault(
                pool.place,
                "This pool and those that overlap it have too few questions to fill a paper without repeats.",
                "Pick fewer, or add questions to them.",
            )


def _take_one(start: int, pools: list[Pool], holders: dict[str, int]) -> bool:
    moves: dict[int, dict[str, int]] = {start: {}}  # for each pool reached, what must change hands on the way
    queue = [start]
    for index in queue:
        for template in pools[index].templates:
            holder = holders.get(template.name)
            if holder is None:
                holders |= moves[index] | {template.name: index}
                return True
            if holder not in moves:
                moves[holder] = moves[index] | {template.name: index}
                queue.append(holder)
    return False
