"""The scans that a student may see. A booklet that was printed for a classmate bears that name and id."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from quizgen.exam.folder import is_missing
from quizgen.files import write_file
from quizgen.records.key import Student
from quizgen.records.scans import CODE_MARGIN, CODE_SIZE, ScannedPage, picture_name
from quizgen.results.record import ExamRecord

_FOOTER = CODE_MARGIN + CODE_SIZE  # millimetres at the foot of a page, with the id and no question


def picture_for(student: Student, name: str, record: ExamRecord, scans: Path) -> str | None:
    """Within `scans`: that picture, or a copy without the classmate's name. None if there can be none."""
    folder, _, file = name.partition("/")
    page = record.scans.leaves[folder].page
    if record.key.copies is not None or page.paper == student.id or page.is_uncoded:
        return name
    if page.kind != "coded":  # it isn't lined up, so a name may be anywhere
        return None
    zone = next((zone for zone in page.zones if picture_name(page.id, zone.number) == name), None)
    if zone and zone.text is not None:  # only its boxes
        return name
    unnamed = f"{folder}-unnamed/{file}"
    if is_missing(scans / unnamed):
        top, bottom = (zone.top, zone.bottom) if zone else (0, page.size[1])
        with suppress(ImportError, OSError):  # without the scan extra, or with the picture lost
            write_file(scans / unnamed, _blanked(scans / name, page, top, bottom))
    return None if is_missing(scans / unnamed) else unnamed


def _blanked(path: Path, page: ScannedPage, top: int, bottom: int) -> bytes:
    """The picture shows the page from `top` to `bottom`. The name is above the first page's first part."""
    from PIL import Image

    height = page.size[1]
    head = min((zone.top for zone in page.zones), default=height) if page.number == 1 else 0
    with Image.open(path) as picture:
        scale = picture.height / (bottom - top)
        for start, end in ((top, head), (height - _FOOTER, bottom)):
            if start < end:
                picture.paste(
                    "white", (0, round((start - top) * scale), picture.width, round((end - top) * scale))
                )
        picture.save(blanked := BytesIO(), "JPEG", quality="keep")
    return blanked.getvalue()
