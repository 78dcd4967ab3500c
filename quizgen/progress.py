"""How a workflow lets its caller follow a long run."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, items: Iterable[T], total: int, label: str, /) -> Iterable[T]:
        """Give back the items, which the workflow then works through."""


def unwatched(items: Iterable[T], _total: int, _label: str, /) -> Iterable[T]:
    return items
