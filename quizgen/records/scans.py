"""Papers as they were printed, and their pages as they came back. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from quizgen.records.paper import Record

CODE_SIZE, CODE_MARGIN = 12, 8  # of the codes in three corners of each page
MAP_WIDTH = 80  # bits in a row of a page's map of ink, with room to spare on both sides
NO_CODE = "This page has no code that can be read."
ID_BOX = "id"  # in place of a part's number


class PageCode(NamedTuple):
    """What a page's codes say. They hold no name and no answer."""

    exam: str  # the first digits of its id
    form: str
    page: int

    def __str__(self) -> str:
        return f"Q{self.exam}{self.form}{self.page:03}".upper()

    @classmethod
    def read(cls, text: str) -> "PageCode | None":
        is_ours = (
            len(text) == 16 and text.isascii() and text.isalnum() and text[0] == "Q" and text[13:].isdigit()
        )
        return cls(text[1:4].lower(), text[4:13].lower(), int(text[13:])) if is_ours else None


class Spot(Record, frozen=True):
    """A place on a printed page. Each part has a start, and then a frame, ticks or an end.

    One that is answered in a table has a frame there, and an end too.
    """

    number: str
    kind: Literal["start", "frame", "tick", "end"]
    page: int
    x: float
    y: float
    width: float = 0
    height: float = 0
    holds: str = ""  # a frame's: the scale that is asked for, or `ID_BOX`


class Form(Record, frozen=True):
    """One typesetting of a paper. Another font size makes another form, and the old one may be in use too.

    Its PDF's keywords hold it.
    """

    paper: str
    spots: tuple[Spot, ...]

    @property
    def outline(self) -> tuple[tuple[str, ...], ...]:
        """For each page, the parts that it holds some of. The pages of attached tables come after these."""
        pages: dict[str, list[int]] = {}
        # A frame in a table comes before its part's start, which is what gives the order.
        for spot in sorted(self.spots, key=lambda spot: spot.kind != "start" and spot.number != ID_BOX):
            pages.setdefault(spot.number, []).append(spot.page)
        return tuple(
            tuple(number for number, own in pages.items() if min(own) <= page <= max(own))
            for page in range(1, max(spot.page for spot in self.spots) + 1)
        )


class Zone(Record, frozen=True):
    """The band of a page that belongs to one part, and what was read in it."""

    number: str
    top: int
    bottom: int
    text: str | None = None  # None where the band has no frame or ticks
    doubt: str = ""  # why the text can't be trusted
    has_working: bool = False


class ScannedPage(Record, frozen=True):
    id: str  # from its pixels
    kind: Literal["coded", "blank", "stray", "lost", "table"]  # only coded and stray ones have a picture
    problem: str = ""  # why a stray or lost page couldn't be read
    form: str = ""
    paper: str = ""
    number: int = 0  # in its booklet
    outline: tuple[tuple[str, ...], ...] = ()  # its form's
    size: tuple[int, int] = (0, 0)
    zones: tuple[Zone, ...] = ()
    ink: bytes = b""  # a coarse map of the handwriting, compressed. Empty without any
    is_bleached: bool = False  # its paper is pure white, and so may faint pencil be

    @property
    def is_uncoded(self) -> bool:
        return self.problem == NO_CODE

    def zone(self, number: str) -> Zone | None:
        return next((zone for zone in self.zones if zone.number == number), None)


def picture_name(page: str, number: str = "") -> str:
    """Within instructor/scans/: a whole page, or one part's answer on it."""
    return f"{page}/{number or 'page'}.jpg"
