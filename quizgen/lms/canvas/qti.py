"""QTI 1.2 in the shapes that both of Canvas's importers read alike."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from quizgen.lms.markup import xml_safe
from quizgen.numeric import Fraction, short_text

_RESPONSE = 'respident="response1"'
_FULL_SCORE = '<setvar action="Set" varname="SCORE">100</setvar>'
_MAX_TITLE = 250


class ItemChoice(NamedTuple):
    text: str
    correct: bool
    feedback: str


class Item(NamedTuple):
    """One Canvas question. All of its text is HTML, except the title."""

    title: str
    type: str
    text: str
    ranges: Sequence[tuple[str, str]]  # each is marked fully right
    choices: Sequence[ItemChoice]
    feedback: str
    feedback_if_wrong: str


class Section(NamedTuple):
    title: str
    points: Fraction
    items: Sequence[Item]


@lru_cache(maxsize=64)
def title_xml(title: str) -> str:
    return escape(xml_safe(title)[:_MAX_TITLE])


def assessment_xml(ident: str, title: str, sections: Sequence[Section]) -> Iterator[str]:
    """In pieces, because the whole can be tens of megabytes."""
    yield (
        '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{ident}" title="{title_xml(title)}">{_metadata(cc_maxattempts="1")}\n'
        '<section ident="root_section">\n'
    )
    for number, section in enumerate(sections, 1):
        yield from _section(f"{ident}g{number}", section)
    yield "</section></assessment></questestinterop>\n"


def _section(ident: str, section: Section) -> Iterator[str]:
    points = short_text(section.points)
    yield (
        f'<section ident="{ident}" title="{title_xml(section.title)}"><selection_ordering><selection>'
        "<selection_number>1</selection_number>"
        f"<selection_extension><points_per_item>{points}</points_per_item></selection_extension>"
        "</selection></selection_ordering>\n"
    )
    for number, item in enumerate(section.items, 1):
        yield _item(f"{ident}q{number}", item, points)
    yield "</section>\n"


def _item(ident: str, item: Item, points: str) -> str:
    choices = {str(number): choice for number, choice in enumerate(item.choices, 1001)}
    # The order matters. A choice's feedback after its score resets that score to nothing.
    conditions = [_shows("general_fb", "<other/>")] if item.feedback else []
    conditions += [_shows(f"{name}_fb", _equals(name)) for name, one in choices.items() if one.feedback]
    conditions += [_condition(test, _FULL_SCORE, "No") for test in _right_answers(item, choices)]
    if item.feedback_if_wrong:
        conditions.append(_shows("general_incorrect_fb", "<other/>"))
    feedback = {"general": item.feedback, "general_incorrect": item.feedback_if_wrong}
    feedback |= {name: choice.feedback for name, choice in choices.items()}
    return (
        f'<item ident="{ident}" title="{title_xml(item.title)}">'
        f"<itemmetadata>{_metadata(question_type=item.type, points_possible=points)}</itemmetadata>"
        f"<presentation>{_material(item.text)}{_response(item, choices)}</presentation>"
        '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/>'
        f"</outcomes>{''.join(conditions)}</resprocessing>"
        f"{''.join(_feedback(name, html) for name, html in feedback.items() if html)}</item>\n"
    )


def _response(item: Item, choices: dict[str, ItemChoice]) -> str:
    if not choices:
        kind = ' fibtype="Decimal"' if item.ranges else ""
        box = f'<render_fib{kind}><response_label ident="answer1"/></render_fib>'
        return f'<response_str ident="response1" rcardinality="Single">{box}</response_str>'
    kind = "plain" if item.type == "true_false_question" else "html"
    labels = "".join(
        f'<response_label ident="{name}">{_material(choice.text, kind)}</response_label>'
        for name, choice in choices.items()
    )
    ticks = "Multiple" if item.type == "multiple_answers_question" else "Single"
    return (
        f'<response_lid ident="response1" rcardinality="{ticks}">'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def _right_answers(item: Item, choices: dict[str, ItemChoice]) -> Iterator[str]:
    # Two bounds, and no centre: from a centre, each importer takes its margin from a different bound.
    for low, high in item.ranges:
        bounds = f"<vargte {_RESPONSE}>{low}</vargte><varlte {_RESPONSE}>{high}</varlte>"
        yield f"<or>{_equals(low)}<and>{bounds}</and></or>" if low == high else bounds
    if item.type == "multiple_answers_question":
        ticks = (
            _equals(n) if choice.correct else f"<not>{_equals(n)}</not>" for n, choice in choices.items()
        )
        yield f"<and>{''.join(ticks)}</and>"
    else:
        yield from (_equals(name) for name, choice in choices.items() if choice.correct)


def _equals(value: str) -> str:
    return f"<varequal {_RESPONSE}>{value}</varequal>"


def _shows(feedback: str, test: str) -> str:
    return _condition(test, f'<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/>', "Yes")


def _condition(test: str, action: str, go_on: str) -> str:
    return f'<respcondition continue="{go_on}"><conditionvar>{test}</conditionvar>{action}</respcondition>'


def _feedback(name: str, html: str) -> str:
    # Classic Quizzes turns a lone paragraph into plain text, and loses its < and &. It keeps this wrapper.
    material = _material(f'<div class="feedback">{html}</div>')
    return f'<itemfeedback ident="{name}_fb"><flow_mat>{material}</flow_mat></itemfeedback>'


def _material(text: str, kind: str = "html") -> str:
    return f'<material><mattext texttype="text/{kind}">{escape(text, quote=False)}</mattext></material>'


@lru_cache(maxsize=64)
def _metadata(**fields: str) -> str:
    entries = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        for label, entry in fields.items()
    )
    return f"<qtimetadata>{entries}</qtimetadata>"
