"""Text -> Reading. It sees only the prompt, so it can run where the key must not be."""

import re

from quizgen.marking.choices import read_choices
from quizgen.marking.numbers import read_number
from quizgen.marking.symbols import plain_symbols
from quizgen.records.document import plain_lines, plain_text
from quizgen.records.paper import Prompt
from quizgen.records.readings import MAX_LENGTH, MAX_WRITTEN_LENGTH, Blank, Reading, Unreadable, Written

_COMMENT = re.compile(r"(?<!\S)#.*")


def read_response(text: str, prompt: Prompt) -> Reading:
    """After a number or a choice, '#' starts a comment. In written words or a choice's own, it is a sign."""
    if "#" not in text or prompt.type == "written":
        return _read(text, prompt)
    if any("#" in plain_text(choice) for choice in prompt.choices):
        whole = _read(text, prompt)
        if not isinstance(whole, Unreadable):
            return whole
    return _read(_COMMENT.sub("", text).strip() or text, prompt)


def _read(text: str, prompt: Prompt) -> Reading:
    text = text.strip()
    if len(text) > MAX_LENGTH and len(text) > (limit := _limit(prompt)):
        return Unreadable("too-long", f"The response is longer than {limit:,} characters.")
    plain = plain_symbols(text)
    if not plain:
        return Blank()
    if prompt.type == "written":
        return Written(text)
    if prompt.type != "number":
        return read_choices(plain, prompt)
    may_have_unit = re.search(r"[^\W\d]|°", plain)
    question = plain_symbols(" ".join(plain_lines(prompt.text))) if may_have_unit else ""
    return read_number(plain, prompt.scale, question, simplified=prompt.simplified)


def _limit(prompt: Prompt) -> int:
    if prompt.type == "written":
        return MAX_WRITTEN_LENGTH
    # An online form sends the whole text of each choice that was ticked.
    return max(MAX_LENGTH, sum(len(f"(A) {plain_text(choice)}, ") for choice in prompt.choices))
