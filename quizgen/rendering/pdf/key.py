"""The compact key, to mark from by hand."""

from collections.abc import Iterable

from quizgen.records.key import IssuedPaper, Key
from quizgen.rendering.keys import marking_notes, short_key
from quizgen.rendering.pdf.compiler import release_memory, typeset
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.nodes import label
from quizgen.rendering.wording import Wording


def key_pdf(key: Key, papers: Iterable[IssuedPaper], layout: Layout) -> bytes:
    wording = Wording(key.language)
    names = {student.id: student.name for student in key.roster if key.copies is None}
    entries = [
        [
            " · ".join(map(label, filter(None, (paper.name, names.get(paper.name), paper.code)))),
            [
                [number, label(short_key(part, wording)), label(marking_notes(part, wording))]
                for number, _, part in paper.numbered()
            ],
        ]
        for paper in papers
    ]
    data = {
        "kind": "key",
        "title": label(wording.text("key.title", title=key.title)),
        "legend": label(wording.text("key.legend")),
        "footer": label(wording.text("key.private")),
        "papers": entries,
    }
    pdf = typeset(data, layout, {}, key.language.tag)
    release_memory()
    return pdf
