"""Finding and opening the file of a bank or an exam."""

import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from quizgen.errors import Place, QuizgenError, suggestion
from quizgen.files import decode_text, read_bytes
from quizgen.yaml_nodes import MAX_DEPTH, Node, Pairs, Scalar, load_yaml

MAX_SIZE = 5 << 20
MAX_ALIASED_VALUES = 50_000

# An installed package holds its banks; a checkout keeps them beside the package.
_PACKAGE = Path(__file__).resolve().parents[1]
SHIPPED = _PACKAGE / "banks" if (_PACKAGE / "banks").is_dir() else _PACKAGE.parent / "banks"


@dataclass(frozen=True)
class Source:
    path: Path
    address: str  # what opens it again from any folder
    text: str
    root: Node
    hash: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def lines_of(self, node: Node) -> list[str]:
        return self.lines[node.line - 1 : node.end_line]

    def place(self, node: object, question: str | None = None) -> Place:
        return Place(str(self.path), getattr(node, "line", 0) or 1, question)

    @property
    def title(self) -> str:
        title = self.root.get("title") if isinstance(self.root, Pairs) else None
        return " ".join(title.split()) if isinstance(title, str) else self.path.stem

    @property
    def entries(self) -> list[Node]:
        """What stands under `questions`, even if the file's structure is at fault."""
        entries = self.root.get("questions") if isinstance(self.root, Pairs) else None
        return entries if isinstance(entries, list) else []

    @property
    def is_exam(self) -> bool:
        if isinstance(self.root, Pairs) and "banks" in self.root:
            return True
        listed = [isinstance(entry, Scalar) or "pick" in entry for entry in self.entries]
        return bool(listed) and all(listed)


def shipped_files(folder: Path = SHIPPED) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}


def open_source(name: str, shipped: dict[str, Path], folder: Path = Path()) -> Source:
    """Open a file, relative to the folder, or else the shipped one of that name."""
    if is_file(path := folder / name):
        address = str(path.parent.resolve() / path.name)  # a link's banks are those beside the link
    elif name in shipped:
        path, address = shipped[name], name
    else:
        nearby = [file.name for file in folder.glob("*.y*ml")]
        raise QuizgenError(
            f"'{name}' is neither a file nor a shipped bank.",
            suggestion(name, [*shipped, *nearby], "Check the path; 'quizgen list' shows the shipped banks."),
        )
    data = read_bytes(path, MAX_SIZE)
    text = re.sub("\r\n?", "\n", decode_text(data, str(path)))
    root = load_yaml(text, str(path))
    _check_aliases(root, len(text) + MAX_ALIASED_VALUES, path)
    return Source(path, address, text, root, sha256(data).hexdigest())


def _check_aliases(root: Node, allowance: int, path: Path) -> None:
    """Every repeat is validated and read again, so aliases may add only so much work and depth."""
    level = [root]
    for _ in range(MAX_DEPTH + 1):
        holders = [node for node in level if not isinstance(node, Scalar)]
        level = [child for node in holders for child in (node.values() if isinstance(node, Pairs) else node)]
        allowance -= len(level)
    if level or allowance < 0:
        problem = f"nested more than {MAX_DEPTH} deep" if level else "too large"
        raise QuizgenError(
            f"With its aliases expanded, this file is {problem}.", "Use fewer aliases.", Place(str(path))
        )


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False
