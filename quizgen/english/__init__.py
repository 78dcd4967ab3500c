"""The product's English wording for students, as data: what rendering prints and an exam may replace.

There is a YAML file for each section. The key 'paper.points' is the entry `points` of `paper.yaml`.
Entries are plain text with {fields}.
"""

import re
from functools import cache
from pathlib import Path

import yaml

FIELD = re.compile(r"\{([a-z_]+)\}")
# Translations may still hold these. A key that is dropped, or whose fields would change, is added here.
RETIRED = frozenset(
    [
        *(f"solution.frequency-{entry}" for entry in ("group", "split", "joint", "odds")),
        *(f"solution.hint-{entry}" for entry in ("wanted", "shape", "read")),
    ]
)

_FOLDER = Path(__file__).parent


def section_names() -> list[str]:
    return sorted(
        file.name.removesuffix(".yaml") for file in _FOLDER.iterdir() if file.name.endswith(".yaml")
    )


def section_source(name: str) -> str:
    """The section's YAML, with its comments."""
    return (_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")


@cache
def section(name: str) -> dict[str, str]:
    entries: dict[str, str] = yaml.load(section_source(name), Loader=yaml.CBaseLoader)
    return entries


def all_entries() -> dict[str, str]:
    return {f"{name}.{entry}": text for name in section_names() for entry, text in section(name).items()}


def mistake_names() -> list[str]:
    """Those of every topic: each has its feedback here."""
    general = (name for name in section("mistakes") if "_" not in name)
    return [name for name in general if not name.startswith(("matches", "authored"))]
