"""A folder's PDFs: their remembered layout, the print files and the key to mark from."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path

from msgspec import field
from msgspec.structs import replace

from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem, is_missing, paper_names
from quizgen.files import replacing
from quizgen.progress import Progress
from quizgen.records.key import Key
from quizgen.records.paper import Record
from quizgen.rendering.pdf.compiler import check_font
from quizgen.rendering.pdf.key import key_pdf
from quizgen.rendering.pdf.layout import Layout, PaperSize

_KEY_LINES_AT_ONCE = 4000  # Typst holds a whole document in memory


class LayoutOptions(Record, frozen=True):
    """What was asked for. None leaves a setting as it is."""

    paper: PaperSize | None = None
    font_size: float | None = None
    fonts: tuple[str, ...] = ()

    def over(self, layout: Layout) -> Layout:
        fonts = tuple(dict.fromkeys((*self.fonts, *layout.fonts)))
        return Layout(self.paper or layout.paper, self.font_size or layout.font_size, fonts)


class Printing(Record, frozen=True):
    """How a folder's PDFs are laid out and batched."""

    layout: Layout = Layout()
    personal: dict[str, LayoutOptions] = field(default_factory=dict)  # by paper
    batches: tuple[int, ...] = ()  # how many papers the print files hold, up to and including each

    def layout_of(self, paper: str) -> Layout:
        return self.personal[paper].over(self.layout) if paper in self.personal else self.layout

    def updated(self, options: LayoutOptions, only: Collection[str], papers: int) -> "Printing":
        """Options for chosen papers are theirs alone, except fonts, which the key needs too."""
        for font in options.fonts:
            check_font(font)
        fonts = tuple(str(Path(font).resolve()) for font in options.fonts)
        if not only:
            batches = self.batches if papers in self.batches else (*self.batches, papers)
            return Printing(replace(options, fonts=fonts).over(self.layout), self.personal, batches)
        personal = dict(self.personal)
        for name in only:
            own = personal.get(name, LayoutOptions())
            personal[name] = LayoutOptions(options.paper or own.paper, options.font_size or own.font_size)
        return Printing(LayoutOptions(fonts=fonts).over(self.layout), personal, self.batches)


@dataclass(frozen=True)
class PrintFile:
    path: Path
    papers: int


def read_printing(folder: ExamFolder) -> Printing | None:
    return folder.journal.setting("printing", Printing)


def store_printing(
    folder: ExamFolder, key: Key, old: Printing | None, new: Printing, only: Collection[str]
) -> None:
    """PDFs in another layout go first, so that whatever a crash leaves is either right or missing."""
    stale = [_paper_file(folder, name) for name in only]
    if old and _shape(old.layout) != _shape(new.layout):
        stale += [folder.key_sheet, *folder.solutions.glob("*.pdf"), *folder.instructor.glob("print*.pdf")]
        changed = (n for n in paper_names(key) if _shape(old.layout_of(n)) != _shape(new.layout_of(n)))
        stale += [_paper_file(folder, name) for name in changed]
    for path in stale:
        path.unlink(missing_ok=True)
    folder.journal.remember("printing", new)


def write_print_files(
    folder: ExamFolder, key: Key, printing: Printing, progress: Progress
) -> list[PrintFile]:
    """Join the papers of each batch whose file is missing."""
    from quizgen.rendering.pdf.joining import join_pdfs

    written, names = [], paper_names(key)
    for number, (start, end) in enumerate(pairwise((0, *printing.batches)), 1):
        path = folder.instructor / ("print.pdf" if number == 1 else f"print-{number}.pdf")
        if is_missing(path):
            batch = progress(names[start:end], end - start, "Joining papers")
            with replacing(path) as file:
                join_pdfs((_read_paper(folder, name) for name in batch), file, fresh_sheets=True)
            written.append(PrintFile(path, end - start))
    return written


def write_key_sheet(folder: ExamFolder, key: Key, layout: Layout, progress: Progress) -> None:
    from quizgen.rendering.pdf.joining import join_pdfs

    if not is_missing(folder.key_sheet):
        return
    sections = list(_key_sections(folder, key, layout, progress))
    with replacing(folder.key_sheet) as file:
        if len(sections) == 1:
            file.write(sections[0])
        else:
            join_pdfs(sections, file, fresh_sheets=False)


def _key_sections(folder: ExamFolder, key: Key, layout: Layout, progress: Progress) -> Iterator[bytes]:
    papers = iter(progress(folder.read_papers(), len(paper_names(key)), "Writing the key"))
    for first in papers:
        others = islice(papers, _KEY_LINES_AT_ONCE // (1 + len(first.numbered())))
        yield key_pdf(key, chain([first], others), layout)


def _read_paper(folder: ExamFolder, name: str) -> bytes:
    path = _paper_file(folder, name)
    data = path.read_bytes()
    if not data.startswith(b"%PDF") or b"%%EOF" not in data[-1024:]:
        fix = "Delete it and run the command again: it is written anew from the key."
        raise QuizgenError("This PDF is damaged.", fix, Place(str(path)))
    return data


def _paper_file(folder: ExamFolder, name: str) -> Path:
    return folder.students / f"{file_stem(name)}.pdf"


def _shape(layout: Layout) -> tuple[str, float]:
    return layout.paper, layout.font_size
