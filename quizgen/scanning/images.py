"""The pages of a PDF or of a picture file, in grey."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image, ImageOps

from quizgen.errors import QuizgenError

Pixels: TypeAlias = NDArray[Any]

MAX_PAGES = 5_000
MAX_PIXELS = 70_000_000  # A4 in colour at 600 dpi has half as many
_PDF_SIDE = 2339  # A4 at 200 dpi. The page's own size may be anything, as when a phone made the PDF
_PHOTO_SIDE = 2800
_FORMATS = ("JPEG", "PNG", "TIFF")
_AGAIN = "Scan it again, or save it once more as PDF, JPEG, PNG or TIFF."
_TOO_LARGE = f"Its picture has more than {MAX_PIXELS:,} pixels.", "Scan it at 300 dpi or less."


class Scan:
    """An open file."""

    def __init__(self, source: Any) -> None:
        self._source, self.is_pdf = source, isinstance(source, pdfium.PdfDocument)

    def __len__(self) -> int:
        # A JPEG's further frames are a phone's previews and depth maps.
        return (
            len(self._source)
            if self.is_pdf
            else self._source.n_frames
            if self._source.format == "TIFF"
            else 1
        )

    def page(self, index: int) -> Pixels:
        with _explained():
            return self._rendered(index) if self.is_pdf else self._frame(index)

    def _rendered(self, index: int) -> Pixels:
        with closing(self._source[index]) as page:
            pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
            if sum(width * height for width, height in (one.get_px_size() for one in pictures)) > MAX_PIXELS:
                raise QuizgenError(*_TOO_LARGE)
            return np.array(page.render(_PDF_SIDE / max(page.get_size()), grayscale=True).to_numpy())

    def _frame(self, index: int) -> Pixels:
        self._source.seek(index)
        if self._source.width * self._source.height > MAX_PIXELS:
            raise QuizgenError(*_TOO_LARGE)
        self._source.draft("L", (_PHOTO_SIDE // 2, _PHOTO_SIDE // 2))
        image = ImageOps.exif_transpose(self._source)
        if image.mode.startswith("I"):  # 16 bits, which Pillow would clip to white
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        elif image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        image = image.convert("L")
        image.thumbnail((_PHOTO_SIDE, _PHOTO_SIDE), Image.Resampling.BOX)
        return np.asarray(image)


@contextmanager
def opened(path: Path, suffix: str) -> Iterator[Scan]:
    with _explained():
        if suffix == ".pdf":
            source = pdfium.PdfDocument(path)
        else:
            Image.MAX_IMAGE_PIXELS = None  # `Scan` checks each frame, and says it better
            source = Image.open(path, formats=_FORMATS)
    with closing(source):
        with _explained():
            count = len(scan := Scan(source))
        if not count:
            raise QuizgenError("This file has no pages.", _AGAIN)
        if count > MAX_PAGES:
            raise QuizgenError(f"This file has more than {MAX_PAGES:,} pages.", "Split it.")
        yield scan


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except pdfium.PdfiumError as error:
        if getattr(error, "err_code", None) in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise QuizgenError("This PDF is locked with a password.", "Save a copy without one.") from None
        raise QuizgenError("This PDF is damaged.", _AGAIN) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, ZeroDivisionError):  # Pillow's
        raise QuizgenError("This picture is damaged, or of another kind.", _AGAIN) from None
