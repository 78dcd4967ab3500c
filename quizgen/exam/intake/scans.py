"""Reading files of scans, each only once, and keeping the pictures of their pages."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.errors import QuizgenError
from quizgen.exam.folder import ExamFolder, file_digest
from quizgen.exam.intake.stored import StoredFile
from quizgen.files import too_large, write_file
from quizgen.parallel import shared_map
from quizgen.progress import Progress, unwatched
from quizgen.records.events import Received
from quizgen.records.scans import ScannedPage

SCAN_SUFFIXES = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif")
MAX_SCAN_FILE = 2000 << 20
NOT_INSTALLED = 'Reading scans needs an extra. In quizgen\'s own folder, run: pip install ".[scan]"'

_MAX_IN_ZIP = 200 << 20
_PAGES_A_BATCH = 8
_SECONDS_A_PAGE = 0.15  # roughly
_HEIC = (
    "This photo is in Apple's HEIC format, which can't be read.",
    "Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs.",
)


def can_read_scans() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime", "cv2", "PIL")))


class ScanReader:
    def __init__(self, folder: ExamFolder, exam: str, progress: Progress = unwatched, jobs: int = 1) -> None:
        self._folder, self._exam, self._progress, self._jobs = folder, exam, progress, jobs
        self._faults: dict[str, QuizgenError] = {}

    @cached_property
    def _read(self) -> dict[str, tuple[ScannedPage, ...]]:
        """By the digest of the file."""
        files = (event.body for event in self._folder.journal.all(Received))
        return {file.digest: file.contents.pages for file in files if file.contents.pages and not file.member}

    def takes(self, suffix: str) -> bool:
        """Only papers with codes can be read."""
        return suffix.lower() in SCAN_SUFFIXES and self._folder.forms.is_dir()

    def pages(self, file: StoredFile) -> tuple[ScannedPage, ...]:
        if file.suffix in (".heic", ".heif"):
            raise QuizgenError(*_HEIC)
        if not can_read_scans():
            raise QuizgenError(NOT_INSTALLED, "Then grade again.")
        with TemporaryDirectory() as scratch:
            if (path := file.path) is None:
                write_file(path := Path(scratch, f"scan{file.suffix}"), file.read(_MAX_IN_ZIP), durable=False)
            self._read_all({(digest := file_digest(path)): path})
        if digest in self._faults:
            raise self._faults[digest]
        return self._read[digest]

    def read_ahead(self, paths: Iterable[Path]) -> None:
        """All together, so that a folder of photos is shared among the cores too."""
        if (scans := [path for path in paths if self.takes(path.suffix)]) and can_read_scans():
            digests = {}
            for path in scans:
                try:
                    digests[file_digest(path)] = path
                except OSError:  # it is reported when its turn comes
                    continue
            self._read_all(digests)

    def _read_all(self, paths: dict[str, Path]) -> None:
        if not (
            new := {d: path for d, path in paths.items() if d not in self._read and d not in self._faults}
        ):
            return
        from quizgen.scanning.images import opened
        from quizgen.scanning.pages import Batch, read_batch

        batches = []
        for digest, path in new.items():
            try:
                if path.stat().st_size > MAX_SCAN_FILE:
                    raise too_large(MAX_SCAN_FILE, str(path))
                with opened(path, suffix := path.suffix.lower()) as scan:
                    pages = range(len(scan))
                batches += [
                    (digest, Batch(path, suffix, pages[at : at + _PAGES_A_BATCH]))
                    for at in pages[::_PAGES_A_BATCH]
                ]
            except QuizgenError as error:
                self._faults[digest] = error
        total, read = sum(len(batch.pages) for _, batch in batches), defaultdict(list)
        work, seconds = (
            partial(read_batch, self._folder.forms, self._exam),
            _SECONDS_A_PAGE * total / (len(batches) or 1),
        )
        with shared_map(work, (batch for _, batch in batches), len(batches), seconds, self._jobs) as done:
            each = ((digest, one) for (digest, _), some in zip(batches, done, strict=True) for one in some)
            for digest, (page, pictures) in self._progress(each, total, "Reading pages"):
                read[digest].append(page)
                for name, picture in pictures.items():
                    write_file(self._folder.scans / name, picture, durable=False)
        self._read.update({digest: tuple(read[digest]) for digest in new if digest not in self._faults})
