"""Requests to Canvas. The token goes only to the site that the instructor named."""

import json
import mimetypes
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email.message import Message
from http.client import HTTPException
from ssl import SSLCertVerificationError
from time import sleep
from typing import Any, NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from quizgen.errors import QuizgenError
from quizgen.sending.channel import Refused, Stopped, is_loopback

TIMEOUT = 60.0  # seconds of silence
_THROTTLE_PAUSES = (1, 2, 4, 8, 16, 32)
_FAILURE_PAUSES = (1, 4)
_LONGEST_PAUSE = 120
_NEXT_PAGE = re.compile(r'<([^>]*)>\s*;\s*rel="next"')
_LATER = "Run the command again later. It sends only what is missing."
_CHECK_ADDRESS = "Copy the assignment's address from your browser, once you have logged in."

Fields = Sequence[tuple[str, str]]


class Reply(NamedTuple):
    status: int  # 0 if there was none, and then the body says why
    headers: Message
    body: bytes

    @property
    def is_throttled(self) -> bool:
        return self.status == 429 or (self.status == 403 and b"Rate Limit Exceeded" in self.body)

    @property
    def has_failed(self) -> bool:
        """Unlike a refusal, a failure may come after the work was done."""
        return self.status == 0 or self.status >= 500


def site_of(url: str) -> str:
    """The scheme, host and port in one spelling. Empty if a request there could be overheard."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return ""
    is_private = parts.scheme == "https" or (parts.scheme == "http" and is_loopback(host))
    if not (host and is_private) or "@" in parts.netloc:
        return ""
    host = f"[{host}]" if ":" in host else host
    is_usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" if is_usual else f"{parts.scheme}://{host}:{port}"


class CanvasApi:
    def __init__(self, site: str, token: str) -> None:
        self._site, self._token = site, token.strip()
        if not re.fullmatch(r"[!-~]+", self._token):
            raise Stopped("This is not a Canvas token.", "Copy it again, whole and on one line.")

    def get(self, url: str) -> dict[str, Any]:
        return self._record(self._call("GET", url))

    def pages(self, url: str) -> Iterator[dict[str, Any]]:
        seen = set()
        while url and url not in seen:
            seen.add(url)
            reply = self._call("GET", url)
            yield from self._parsed(reply, list)
            following = _NEXT_PAGE.search(", ".join(reply.headers.get_all("Link", [])))
            url = urljoin(url, following[1]) if following else ""

    def put(self, url: str, fields: Fields) -> None:
        """Never repeated after a failure, since each one that lands adds a comment."""
        self._record(self._call("PUT", url, fields), QuizgenError)

    def upload(self, url: str, name: str, content: bytes) -> str:
        """Returns the file's id. Nobody sees the file until a comment names it."""
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        about = [("name", name), ("size", str(len(content))), ("content_type", kind)]
        ticket = self._record(self._call("POST", url, about))
        store = str(ticket.get("upload_url"))
        if not site_of(store).startswith(("https:", urlsplit(self._site).scheme + ":")):
            raise Stopped("Canvas asked for the file to be sent without HTTPS.", "Tell its administrator.")
        body, form = _multipart(ticket.get("upload_params") or {}, name, kind, content)
        reply = _patiently(Request(store, body, {"Content-Type": form}))
        if reply.has_failed or reply.status >= 400:
            raise Refused(f"Canvas didn't take the file: {self._reason(reply)}.", _LATER)
        if reply.status >= 300 or b'"id"' not in reply.body:
            reply = self._call("GET", urljoin(store, reply.headers.get("Location", "")))
        if not (number := self._record(reply).get("id")):
            raise Refused("Canvas didn't confirm the file.", _LATER)
        return str(number)

    def _call(self, method: str, url: str, fields: Fields = ()) -> Reply:
        if site_of(url) != self._site:
            raise Stopped("Canvas pointed to another site, which mustn't get your token.", _CHECK_ADDRESS)
        headers = {"Authorization": f"Bearer {self._token}", "Accept": "application/json"}
        reply = _patiently(Request(url, urlencode(fields).encode() or None, headers, method=method))
        if 200 <= reply.status < 300:
            return reply
        reason = self._reason(reply)
        if reply.is_throttled:
            raise Stopped("Canvas keeps asking for fewer requests.", _LATER)
        if reply.has_failed:
            error = QuizgenError if method == "PUT" else Refused if reply.status else Stopped
            raise error(f"The request to Canvas failed: {reason}.", _LATER)
        if reply.status < 400:
            raise Stopped("Canvas pointed to another address, which mustn't get your token.", _CHECK_ADDRESS)
        if reply.status == 401 and "WWW-Authenticate" in reply.headers:
            fix = "Make a new one in Canvas, under Account > Settings > New Access Token."
            raise Stopped(f"Canvas didn't accept the token: {reason}.", fix)
        raise Refused(f"Canvas refused: {reason}.", "Check the address, and that you may grade there.")

    def _record(self, reply: Reply, error: type[QuizgenError] = Stopped) -> dict[str, Any]:
        return dict(self._parsed(reply, dict, error))

    def _parsed(self, reply: Reply, shape: type, error: type[QuizgenError] = Stopped) -> Any:
        with suppress(ValueError):
            if isinstance(found := json.loads(reply.body), shape):
                return found
        raise error(f"{self._site} didn't answer as Canvas does.", _CHECK_ADDRESS)

    def _reason(self, reply: Reply) -> str:
        text = reply.body.decode(errors="replace")
        if reply.status:
            said = re.search(r'"(?:message|error)":\s*"([^"]*)"', text)
            text = f"{said[1].rstrip('.')} (HTTP {reply.status})" if said else f"HTTP {reply.status}"
        return text.replace(self._token, "...")[:200]


def _patiently(request: Request) -> Reply:
    throttled, failed = iter(_THROTTLE_PAUSES), iter(() if request.get_method() == "PUT" else _FAILURE_PAUSES)
    while True:
        reply = _exchange(request)
        pause = next(throttled, 0) if reply.is_throttled else next(failed, 0) if reply.has_failed else 0
        if not pause:
            return reply
        asked = re.fullmatch(r"[0-9]{1,9}", reply.headers.get("Retry-After", ""))
        sleep(min(max(pause, int(asked[0]) if asked else 0), _LONGEST_PAUSE))


def _exchange(request: Request) -> Reply:
    # Put together by hand, since the usual opener follows redirects and takes the token along.
    opener = OpenerDirector()
    parts = urlsplit(request.full_url)
    opener.add_handler(HTTPSHandler() if parts.scheme == "https" else HTTPHandler())
    if not is_loopback(parts.hostname or ""):
        opener.add_handler(ProxyHandler())
    try:
        with opener.open(request, timeout=TIMEOUT) as response:
            return Reply(response.status, response.headers, response.read())
    except (OSError, HTTPException, UnicodeError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, SSLCertVerificationError):
            problem = f"The certificate of {parts.hostname} can't be trusted: {cause.verify_message}."
            raise Stopped(problem, "Check the address, or name your site's own in SSL_CERT_FILE.") from None
        return Reply(0, Message(), str(getattr(cause, "strerror", None) or cause).encode())


def _multipart(fields: dict[str, Any], name: str, kind: str, content: bytes) -> tuple[bytes, str]:
    """The body and its type. The store wants every field as Canvas gave it, and the file last."""
    boundary = secrets.token_hex(16)
    start = f"--{boundary}\r\nContent-Disposition: form-data; name="
    name = re.sub(r'["\\\r\n]', "_", name)
    given = {key: "" if value is None else value for key, value in fields.items() if key != "file"}
    head = "".join(f'{start}"{key}"\r\n\r\n{value}\r\n' for key, value in given.items())
    head += f'{start}"file"; filename="{name}"\r\nContent-Type: {kind}\r\n\r\n'
    body = head.encode() + content + f"\r\n--{boundary}--\r\n".encode()
    return body, f"multipart/form-data; boundary={boundary}"
