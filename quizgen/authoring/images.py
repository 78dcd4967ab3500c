"""Images, which may come only from the folder of the file that shows them."""

from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from quizgen.authoring.source import is_file
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes

MAX_IMAGE_SIZE = 2 << 20
_SIGNATURES = {".png": b"\x89PNG", ".jpg": b"\xff\xd8\xff", ".gif": b"GIF8", ".svg": b"<svg"}


def read_image(folder: Path, address: str) -> tuple[str, bytes]:
    """An image's content, and a name for it that gives nothing away."""
    written = Path(unquote(address))
    inside = "Put the image in this file's folder, or one below it, and give its path from there."
    if written.anchor or ":" in address:
        raise QuizgenError(f"The image '{address[:80]}' is outside this file's folder.", inside)
    if not is_file(folder / written):
        raise QuizgenError(f"The image '{address[:80]}' is not in this file's folder.", inside)
    path = (folder / written).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise QuizgenError(f"The image '{address}' is outside this file's folder.", inside)
    try:
        data = read_bytes(path, MAX_IMAGE_SIZE)
    except QuizgenError as error:
        raise QuizgenError(f"'{address}': {error.problem}", "Use a smaller, readable image.") from None
    suffix = written.suffix.lower().replace("jpeg", "jpg")
    signature = _SIGNATURES.get(suffix)
    if not signature or not (signature in data if suffix == ".svg" else data.startswith(signature)):
        raise QuizgenError(
            f"'{address}' is not a PNG, JPEG, GIF or SVG image with the matching suffix.",
            "Save it in one of those formats.",
        )
    return sha256(data).hexdigest()[:16] + suffix, data
