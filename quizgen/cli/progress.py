"""A progress bar, for the workflows that take a `progress` callback."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")

_WORTH_A_BAR = 20


def progress_bar(items: Iterable[T], total: int, label: str, /) -> Iterator[T]:
    hidden = total < _WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(items, total, f"{label:16}", hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar
