"""Records as JSON."""

from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec

from quizgen.errors import Place, QuizgenError
from quizgen.numeric import Fraction, exact_text, read_exact

FORMAT = 1  # of what students get
FOLDER_FORMAT = 2  # of the key, which speaks for the rest of its exam folder

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int = FORMAT


def _encode_other(value: Any) -> str:
    return exact_text(value) if isinstance(value, Fraction) else "".join(value)  # a subclass of str


_read_recurring = lru_cache(maxsize=4096)(read_exact)  # points and rates recur on every paper


def _decode_fraction(_type: type, text: Any) -> Fraction:
    try:
        return _read_recurring(text)
    except (AttributeError, TypeError, ZeroDivisionError):
        raise ValueError("Expected a fraction") from None


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_decode_fraction)


_encoder = msgspec.json.Encoder(enc_hook=_encode_other)


def encode(record: object) -> bytes:
    """One line of JSON, without its line end."""
    return _encoder.encode(record)


def decode(data: bytes, kind: type[T], place: Place, fix: str, newest: int = FORMAT) -> T:
    """Read a record. `fix` tells the user what to do if it is damaged."""
    try:
        has_format = "format" in getattr(kind, "__struct_fields__", ())
        if has_format and (found := _decoder(_Versioned).decode(data).format) > newest:
            raise QuizgenError(
                f"This file has format {found}, from a newer quizgen; this one reads format {newest}.",
                "Upgrade quizgen.",
                place,
            )
        record: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise QuizgenError(f"This file is damaged, or of another kind ({error}).", fix, place) from None
    return record
