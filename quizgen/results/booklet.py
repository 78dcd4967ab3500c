"""One student's scanned pages."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizgen.records.scans import ScannedPage, Zone, picture_name
from quizgen.results.stacks import Leaf


class View(NamedTuple):
    """A page, or only its band for one part."""

    page: ScannedPage
    zone: Zone | None = None

    @property
    def height(self) -> int:
        return self.zone.bottom - self.zone.top if self.zone else self.page.size[1]

    @property
    def picture(self) -> str:
        return picture_name(self.page.id, self.zone.number if self.zone else "")


@dataclass
class Booklet:
    pages: dict[int, Leaf] = field(default_factory=dict)  # by their printed numbers
    extras: list[tuple[Leaf, str]] = field(default_factory=list)  # each with its part, or with none for all

    @property
    def first(self) -> Leaf:
        return self.pages[min(self.pages)] if self.pages else self.extras[0][0]

    @property
    def paper(self) -> str | None:
        return self.first.page.paper if self.pages else None

    @property
    def missing(self) -> dict[int, tuple[str, ...]]:
        """The pages that did not come in, each with its parts."""
        outline = self.first.page.outline if self.pages else ()
        return {at: numbers for at, numbers in enumerate(outline, 1) if at not in self.pages}

    def views(self, number: str) -> list[View]:
        """All that the student may have written for a part. The back of a page faces the next one."""
        own = {at: zone for at, leaf in sorted(self.pages.items()) if (zone := leaf.page.zone(number))}
        backs = [leaf.back for at, leaf in self.pages.items() if leaf.back and (at in own or at + 1 in own)]
        extras = [leaf for leaf, part in self.extras if part in ("", number)]
        return [
            *(View(self.pages[at].page, zone) for at, zone in own.items()),
            *(View(leaf.page) for leaf in (*backs, *extras) if leaf.page.kind != "lost"),
        ]

    def whole_pages(self) -> list[View]:
        """In order, each before its back, and then the extra sheets."""
        sides = [side for _, leaf in sorted(self.pages.items()) for side in (leaf, leaf.back) if side]
        leaves = (*sides, *(leaf for leaf, _ in self.extras))
        return [View(leaf.page) for leaf in leaves if leaf.page.kind != "lost"]

    def box(self, number: str) -> tuple[Leaf, Zone] | None:
        """The zone with a part's frame or ticks."""
        zones = ((leaf, leaf.page.zone(number)) for leaf in self.pages.values())
        return next(((leaf, zone) for leaf, zone in zones if zone and zone.text is not None), None)
