"""A quiz as a QTI 1.2 package for Canvas's Classic and New Quizzes. docs/canvas.md says what it becomes."""

from collections.abc import Iterator

from quizgen.lms.canvas.archive import IMAGE_FOLDER, archive
from quizgen.lms.canvas.items import ItemWriter
from quizgen.lms.canvas.qti import Section
from quizgen.lms.canvas.slots import slots_of
from quizgen.lms.markup import LmsWriter
from quizgen.lms.quiz import Loss, Package, Quiz

_NEXT_STEPS = [
    "In your Canvas course, open Settings, then Import Course Content.",
    "Choose the content type 'QTI .zip file' and this file. For New Quizzes, also tick the box that "
    "imports quizzes as New Quizzes. Press Import.",
    "Open the quiz under Quizzes, preview it, set its dates and publish it.",
    "Results are hidden, since they hold the solutions. Once everyone has finished, edit the quiz and tick "
    "'Let Students See Their Quiz Responses'. In New Quizzes, turn off 'Restrict student result view'.",
]


def canvas_package(quiz: Quiz) -> Package:
    losses = list(_general_losses(quiz))
    html = LmsWriter(quiz.images, IMAGE_FOLDER)
    writer = ItemWriter(html, quiz.wording, quiz.credit, losses)
    sections = []
    for group in quiz.groups:
        for slot in slots_of(group, losses):
            if items := writer.items(slot.parts):
                sections.append(Section(slot.name, slot.points, items))
            else:
                losses.append(Loss("", f"'{slot.name}' is left out, so the quiz is worth less."))
    content = archive(quiz.title, html.blocks(quiz.instructions), sections, html.files)
    count = sum(len(section.items) for section in sections)
    return Package(content, ".zip", count, list(dict.fromkeys(losses)), list(_NEXT_STEPS))


def _general_losses(quiz: Quiz) -> Iterator[Loss]:
    if quiz.shuffle:
        yield Loss("", "The questions keep their order. Only New Quizzes can shuffle them, in its settings.")
    variants = (variant for group in quiz.groups for variant in group.variants)
    if not any(part.prompt.type == "number" for variant in variants for part in variant.parts):
        return
    yield Loss("", "Canvas reads only a plain decimal, in the scale asked for. Each question says so.")
    yield Loss("", "A wrong number gets the list of known mistakes, and not the one that it matches.")
    yield Loss("", "In some languages Canvas takes 0.569 for 569, so such whole numbers count as right too.")
    if quiz.wording.language.decimal == ",":
        yield Loss("", "Canvas reads a decimal comma only in a language that uses one: set the course's.")
