"""Scanned pages in the order that they came, and which of them make up one booklet."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from quizgen.records.key import Key
from quizgen.records.scans import MAP_WIDTH, ScannedPage
from quizgen.results.evidence import Evidence

_MOST_IRREGULAR = 0.2  # of a stack's booklets, before its whole order is in doubt


@dataclass(eq=False)
class Leaf:
    """A page, where it first came in."""

    page: ScannedPage
    source: str
    contents: str
    back: "Leaf | None" = None  # if there is writing on it
    follows: "Leaf | None" = field(default=None, repr=False)  # the last coded page before it in its stack


class Run(NamedTuple):
    """Pages that are taken to be one booklet."""

    leaves: list[Leaf]
    is_sure: bool = True
    is_by_order: bool = False  # photocopies, which only their place in the stack holds together


def stacks(evidence: Evidence, ignored: Collection[str]) -> list[list[Leaf]]:
    """A stack is a file of several pages, or a folder of single ones. Blanks and tables are passed over."""
    found: defaultdict[str, list[Leaf]] = defaultdict(list)
    seen: set[str] = set()
    for name, contents in evidence.latest.items():
        if contents.pages and name not in ignored:
            source, is_single = evidence.sources(name)[0], len(contents.pages) == 1
            leaves = [
                Leaf(page, source if is_single else f"{source} page {position}", name)
                for position, page in enumerate(contents.pages, 1)
            ]
            for leaf in _with_backs(leaves):
                if leaf.page.kind not in ("blank", "table") and leaf.page.id not in seen:
                    seen.add(leaf.page.id)
                    found[f"{PurePosixPath(source).parent}/" if is_single else source].append(leaf)
    for stack in found.values():
        for before, leaf in pairwise(stack):
            leaf.follows = before if before.page.kind == "coded" else before.follows
    return list(found.values())


def _with_backs(leaves: list[Leaf]) -> Iterator[Leaf]:
    """A page without a code is a back only where the whole file goes front, back, front, back."""
    pairs = list(zip(leaves[::2], leaves[1::2], strict=False))

    def is_one_sheet(front: ScannedPage, back: ScannedPage) -> bool:
        return (
            back.kind != "coded"
            or (front.form, front.number + 1) == (back.form, back.number)
            or front.kind != "coded"
        )

    is_two_sided = (
        len(leaves) % 2 == 0
        and any(back.page.kind == "blank" for _, back in pairs)
        and all(is_one_sheet(front.page, back.page) for front, back in pairs)
    )
    is_printed_on_fronts = all(back.page.kind != "coded" for _, back in pairs)
    for front, back in pairs if is_two_sided else ():
        has_free_back = is_printed_on_fronts or front.page.number == len(front.page.outline)
        if front.page.kind == "coded" and back.page.is_uncoded and has_free_back:
            front.back = back
    backs = {id(leaf.back) for leaf in leaves}
    return (leaf for leaf in leaves if id(leaf) not in backs)


def has_same_ink(one: ScannedPage, other: ScannedPage) -> bool:
    """Whether they are two scans of one page. Each mark on one must have one beside it on the other."""
    if (one.form, one.number) != (other.form, other.number):
        return False
    zones = zip(one.zones, other.zones, strict=True)
    if any(a.text != b.text and not (a.text and b.text and (a.doubt or b.doubt)) for a, b in zones):
        return False
    first, second = (int.from_bytes(zlib.decompress(page.ink)) if page.ink else 0 for page in (one, other))
    return not (first & ~_widened(second) or second & ~_widened(first))


def _widened(cells: int) -> int:
    cells |= cells << 1 | cells >> 1
    return cells | cells << MAP_WIDTH | cells >> MAP_WIDTH


def runs(found: Sequence[Sequence[Leaf]], key: Key) -> Iterator[Run]:
    """A booklet's code tells its pages in any order, unless several students had copies of it."""
    by_form: defaultdict[str, list[Leaf]] = defaultdict(list)
    for leaf in (leaf for stack in found for leaf in stack if leaf.page.kind == "coded"):
        by_form[leaf.page.form].append(leaf)
    copied = {form for form, leaves in by_form.items() if _is_photocopied(leaves, key)}
    yield from (Run(leaves) for form, leaves in by_form.items() if form not in copied)
    for stack in found:
        if leaves := [leaf for leaf in stack if leaf.page.form in copied]:
            yield from _in_order(leaves)


def _is_photocopied(leaves: Sequence[Leaf], key: Key) -> bool:
    if key.copies is None or key.copies < len(key.roster):
        return key.copies is not None
    first: dict[int, ScannedPage] = {}
    return not all(has_same_ink(first.setdefault(leaf.page.number, leaf.page), leaf.page) for leaf in leaves)


def _in_order(leaves: list[Leaf]) -> Iterator[Run]:
    groups = _rising(leaves)
    if not all(map(_is_whole, groups)) and all(map(_is_whole, backwards := _rising(leaves[::-1]))):
        groups = backwards
    irregular = sum(not _is_whole(group) for group in groups)
    # In a shuffled stack, pages of different students fall in order by chance.
    is_orderly = groups[0][0].page.number == 1 and irregular <= max(_MOST_IRREGULAR * len(groups), 1)
    for group in groups:
        has_gap = any(b.page.number > a.page.number + 1 for a, b in pairwise(group))
        yield Run(group, len(group) == 1 or (is_orderly and not has_gap), len(group) > 1)


def _rising(leaves: list[Leaf]) -> list[list[Leaf]]:
    groups = [leaves[:1]]
    for before, leaf in pairwise(leaves):
        if leaf.page.form == before.page.form and leaf.page.number > before.page.number:
            groups[-1].append(leaf)
        else:
            groups.append([leaf])
    return groups


def _is_whole(group: list[Leaf]) -> bool:
    return len(group) == len(group[0].page.outline)
