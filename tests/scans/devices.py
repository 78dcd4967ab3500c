"""Stand-ins for a scanner and a phone. No real one was measured."""

from contextlib import closing
from io import BytesIO

import cv2
import numpy as np
from PIL import Image
from pypdfium2 import PdfDocument

from tests.scans.handwriting import PER_MM


def _grain(random, shape, level):
    cv2.setRNGSeed(int(random.integers(1 << 30)))
    return cv2.randn(np.empty(shape, np.float32), 0, level)


def scanned(sheet, random, dpi=200, bilevel=False, shrink=1.0, upside_down=False):
    """Skewed by up to 2 degrees, shifted, blurred and grainy. `shrink` is for a page printed to fit."""
    scale = dpi / 25.4 / PER_MM
    sheet = cv2.resize(sheet, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    height, width = sheet.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(-2, 2) + 180 * upside_down, shrink)
    turn[:, 2] += random.uniform(-2, 2, 2) * dpi / 25.4
    page = cv2.GaussianBlur(cv2.warpAffine(sheet, turn, (width, height), borderValue=255), (0, 0), 0.6)
    page = np.clip(15 + 0.9 * page.astype(np.float32) + _grain(random, page.shape, 3), 0, 255).astype(
        np.uint8
    )
    return Image.fromarray(page > 165) if bilevel else Image.fromarray(page)


def photographed(sheet, random):
    """On a desk, from an angle, a little curled, in uneven light and with the edge of a shadow across it."""
    height, width = sheet.shape
    curl = random.uniform(-1, 1) * PER_MM * np.sin(np.linspace(0, np.pi, width, dtype=np.float32))
    columns, rows = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    sheet = cv2.remap(sheet, columns, rows + curl.astype(np.float32), cv2.INTER_LINEAR, borderValue=255)
    size, outline = (2100, 2800), np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    corners = (0.09 + 0.82 * outline + random.uniform(-0.06, 0.06, (4, 2))) * size
    view = cv2.getPerspectiveTransform(
        (outline * (width, height)).astype(np.float32), corners.astype(np.float32)
    )
    photo = cv2.GaussianBlur(
        cv2.warpPerspective(sheet, view, size, borderValue=90), (0, 0), random.uniform(0.8, 1.4)
    )
    x, y = np.meshgrid(np.linspace(-1, 1, 105), np.linspace(-1, 1, 140))
    across = x * np.cos(angle := random.uniform(0, 2 * np.pi)) + y * np.sin(angle)
    shadow = 1 - random.uniform(0.2, 0.45) / (1 + np.exp(-40 * (across - random.uniform(-0.5, 0.5))))
    light = cv2.resize((shadow * (0.8 - 0.1 * (x * x + y * y) + 0.06 * x)).astype(np.float32), size)
    return Image.fromarray(
        np.clip(12 + photo * light + _grain(random, photo.shape, 4), 0, 255).astype(np.uint8)
    )


def save_photo(image, path):
    """As a phone does: on its side, with a note of that."""
    exif = Image.Exif()
    exif[0x0112] = 6
    path.parent.mkdir(exist_ok=True)
    image.transpose(Image.Transpose.ROTATE_90).save(path, quality=80, exif=exif)
    return path


def as_pdf(image, dpi=200):
    """One page: JPEG, or fax compression for black and white."""
    image.save(data := BytesIO(), "PDF", resolution=dpi, **({} if image.mode == "1" else {"quality": 50}))
    return data.getvalue()


def save_pdf(pages, path):
    with closing(PdfDocument.new()) as joined:
        for page in pages:
            with closing(PdfDocument(page)) as source:
                joined.import_pages(source)
        joined.save(path)
    return path
