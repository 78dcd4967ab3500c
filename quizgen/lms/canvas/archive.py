"""The zip: the manifest, the questions, the quiz's settings and the pictures."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from io import BytesIO
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import msgpack

from quizgen.lms.canvas.qti import Section, assessment_xml, title_xml
from quizgen.numeric import Fraction, short_text

IMAGE_FOLDER = "images/"

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_SETTINGS = {
    "quiz_type": "assignment",
    "available": "false",  # unpublished
    "allowed_attempts": "1",
    "shuffle_answers": "false",  # each variant has its order, and some choices must keep theirs
    "show_correct_answers": "false",
    # Feedback holds the solution, and shows even where the correct answers don't.
    "hide_results": "always",
    "result_view_restricted": "true",  # the same in New Quizzes
    "display_items": "false",
}


def archive(title: str, description: str, sections: Sequence[Section], images: Mapping[str, bytes]) -> bytes:
    ident = _identifier(title, sections)
    questions, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    pictures = {IMAGE_FOLDER + name: content for name, content in sorted(images.items())}
    points = sum((one.points for one in sections), Fraction(0))
    documents: dict[str, Iterable[str]] = {
        "imsmanifest.xml": [_manifest(ident, questions, settings, list(pictures))],
        questions: assessment_xml(ident, title, sections),
        settings: [_settings(ident, title, description, points)],
    }
    files: dict[str, Iterable[bytes]] = {
        **{path: map(str.encode, chain([_DECLARATION], xml)) for path, xml in documents.items()},
        **{path: [content] for path, content in pictures.items()},
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as package:
        for path, pieces in files.items():
            with package.open(path, "w") as file:  # undated, so that the same quiz gives the same bytes
                file.writelines(pieces)
    return buffer.getvalue()


def _identifier(title: str, sections: Sequence[Section]) -> str:
    """Canvas takes a known identifier for the same quiz, so it changes whenever the questions do."""
    digest = hashlib.sha256(title_xml(title).encode())
    for section in sections:
        digest.update(msgpack.encode((str(section.points), section.items)))
    return f"q{digest.hexdigest()[:24]}"


def _manifest(ident: str, questions: str, settings: str, pictures: Sequence[str]) -> str:
    images = "".join(
        f'<resource identifier="{ident}i{number}" type="webcontent" href="{path}"><file href="{path}"/>'
        "</resource>\n"
        for number, path in enumerate(pictures, 1)
    )
    return (
        f'<manifest identifier="{ident}manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">\n'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
        "<organizations/><resources>\n"
        f'<resource identifier="{ident}" type="imsqti_xmlv1p2"><file href="{questions}"/>'
        f'<dependency identifierref="{ident}meta"/></resource>\n'
        f'<resource identifier="{ident}meta" href="{settings}" '
        'type="associatedcontent/imscc_xmlv1p1/learning-application-resource">'
        f'<file href="{settings}"/></resource>\n{images}</resources></manifest>\n'
    )


def _settings(ident: str, title: str, description: str, points: Fraction) -> str:
    fields = {"title": title_xml(title), "description": escape(description, quote=False)}
    fields |= {"points_possible": short_text(points), **_SETTINGS}
    body = "".join(f"<{name}>{value}</{name}>\n" for name, value in fields.items())
    return f'<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">\n{body}</quiz>\n'
