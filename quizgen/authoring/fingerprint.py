"""Telling whether a question or an exam has changed."""

import json
import re
from hashlib import sha256


def fingerprint(*content: object) -> str:
    """A hash of YAML content that ignores how its text is wrapped."""
    return sha256(json.dumps(_unwrapped(content)).encode()).hexdigest()


def _unwrapped(content: object) -> object:
    if isinstance(content, str):
        return re.sub(r"(?<!\n)\n(?!\n)", " ", content.strip())
    if isinstance(content, dict):
        return {key: _unwrapped(value) for key, value in content.items()}
    return [_unwrapped(item) for item in content] if isinstance(content, list | tuple) else content
