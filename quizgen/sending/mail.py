"""Sending by email: one message a student, through the instructor's SMTP server."""

import re
import smtplib
import ssl
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from email import policy
from email.headerregistry import Address as Mailbox
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import PurePath
from typing import NamedTuple, TypeAlias

from quizgen.errors import QuizgenError
from quizgen.records.key import Student
from quizgen.sending.channel import Address, Parcel, Refused, Stopped, Unmatched, is_loopback

TIMEOUT = 60.0  # seconds, for each step
WAITS: Sequence[float] = (2, 10, 30, 60, 120)  # seconds, before each further try
TLS_PORT = 465  # where TLS comes first, without STARTTLS

Login: TypeAlias = Callable[[], tuple[str, str] | None]

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+")
_SERVER = re.compile(r"(?:\[([0-9a-fA-F:]+)\]|([A-Za-z0-9_-]{1,63}(?:\.[A-Za-z0-9_-]{1,63})*)):([0-9]{1,5})")
_TYPES = {".pdf": "application/pdf", ".html": "text/html", ".md": "text/markdown"}
_POLICY = policy.SMTP.clone(cte_type="7bit")
_LOGIN = "Set QUIZGEN_SMTP_USER and QUIZGEN_SMTP_PASSWORD. Some providers need an app password."


class Server(NamedTuple):
    host: str
    port: int

    @classmethod
    def named(cls, text: str) -> "Server":
        found = _SERVER.fullmatch(text)
        if not found or not 0 < int(found[3]) < 1 << 16:
            # Not quoted, since it may be a URL with a password in it.
            raise QuizgenError("--smtp is not a host and a port.", "Write it as smtp.example.edu:587.")
        return cls(found[1] or found[2], int(found[3]))


def is_address(text: str) -> bool:
    # Mail programs decode '=?...?=', so such an address could be read as another.
    return len(text) < 255 and "=?" not in text and bool(_ADDRESS.fullmatch(text))


def address_of(text: str) -> Address:
    if not is_address(text):
        raise QuizgenError(f"'{text[:100]}' is not one email address.", "Write it as name@example.edu.")
    return Address(text.lower(), text)


class _Busy(Exception):
    """The message surely wasn't taken, and may be on a later try."""


class EmailChannel:
    destination = "email"  # whatever the server: it reaches the same mailboxes

    def __init__(self, server: Server, sender: str, login: Login) -> None:
        """`sender` is an address, or 'Name <address>'. `login` is asked once, if the server takes one."""
        named = re.fullmatch(r"([^<>]*)<([^<>]*)>", sender.strip())
        name, address = named.groups() if named else ("", sender)
        self._sender = Mailbox(_one_line(name).strip('"'), addr_spec=address_of(address.strip()).shown)
        self._server, self._ask = server, login
        self._login: tuple[str, str] | None = None
        self._smtp: smtplib.SMTP | None = None
        self._has_connected = False

    def addresses(self, roster: Sequence[Student]) -> Mapping[str, Address | Unmatched]:
        def among(*texts: str) -> dict[str, str]:
            return {text.lower(): text for text in texts if "@" in text}

        # Whoever is skipped for having two addresses may still read either.
        holders = Counter(address for one in roster for address in among(*one.identifiers))

        def one_of(student: Student) -> Address | Unmatched:
            found = among(*student.aliases) or among(student.id)  # an id can't be corrected
            if not found:
                return Unmatched("the roster has no email address for them: give one with --roster")
            if len(found) > 1:
                return Unmatched(f"the roster has {' and '.join(found.values())}: give one with --roster")
            ((address, shown),) = found.items()
            if holders[address] > 1:
                return Unmatched(f"{shown} is also another student's address")
            return address_of(shown) if is_address(shown) else Unmatched(f"'{shown}' is no usable address")

        return {student.id: one_of(student) for student in roster}

    def deliver(self, parcel: Parcel, address: Address) -> None:
        message, waits = self._message(parcel, address), iter(WAITS)
        while True:
            try:
                return self._hand_over(message, address.shown)
            except _Busy as busy:
                self.close()
                if (wait := next(waits, None)) is None:
                    raise busy.args[0] from None
            try:
                time.sleep(wait)
            except KeyboardInterrupt:
                raise Stopped("Interrupted while waiting for the mail server.") from None

    def has_arrived(self, digests: Mapping[str, str], address: Address) -> None:
        return None

    def close(self) -> None:
        if smtp := self._smtp:
            self._smtp = None
            with suppress(OSError):
                smtp.quit()
            smtp.close()

    def _message(self, parcel: Parcel, address: Address) -> bytes:
        message = EmailMessage(_POLICY)
        message["From"] = self._sender
        message["To"] = address.shown
        message["Subject"] = _one_line(parcel.subject)
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=self._sender.domain)
        message["Auto-Submitted"] = "auto-generated"  # spares the sender a class's out-of-office replies
        message.set_content(parcel.message)
        for name, content in parcel.files.items():
            kind, _, subtype = _TYPES.get(PurePath(name).suffix, "application/octet-stream").partition("/")
            charset = {"charset": "utf-8"} if kind == "text" else {}
            message.add_attachment(content, kind, subtype, filename=name, params=charset)
        return message.as_bytes()

    def _hand_over(self, message: bytes, recipient: str) -> None:
        try:
            smtp = self._smtp or self._connect()
            self._expect(*smtp.mail(self._sender.addr_spec), Stopped)
            self._expect(*smtp.rcpt(recipient), Refused)
        except smtplib.SMTPResponseException as error:
            raise self._fault(error.smtp_code, error.smtp_error, Stopped) from None
        except KeyboardInterrupt:
            raise Stopped("Interrupted.") from None
        except ssl.SSLCertVerificationError as error:
            fix = "Check its name. For your institution's own authority, name its file in SSL_CERT_FILE."
            problem = f"The mail server's certificate can't be trusted: {error.verify_message}."
            raise Stopped(problem, fix) from None
        except OSError as error:
            fault = Stopped(f"The mail server can't be reached: {error}.", "Check --smtp and your network.")
            raise (_Busy(fault) if self._has_connected else fault) from None
        try:
            code, reply = smtp.data(message)
        except smtplib.SMTPDataError as error:  # it would not start on the message
            raise self._fault(error.smtp_code, error.smtp_error, Refused) from None
        except OSError as error:
            raise QuizgenError(f"The mail server didn't say whether it took a message: {error}.") from None
        if not 200 <= code < 600:
            raise QuizgenError("The mail server's answer to a message can't be read.")
        self._expect(code, reply, Refused)

    def _connect(self) -> smtplib.SMTP:
        (host, port), context = self._server, ssl.create_default_context()
        smtp: smtplib.SMTP
        # Naming the client saves a slow look-up, and keeps this computer's name out of students' mail.
        if port == TLS_PORT:
            self._smtp = smtp = smtplib.SMTP_SSL(host, port, "[127.0.0.1]", timeout=TIMEOUT, context=context)
        else:
            self._smtp = smtp = smtplib.SMTP(host, port, "[127.0.0.1]", TIMEOUT)
            smtp.ehlo_or_helo_if_needed()
            if smtp.has_extn("starttls"):
                smtp.starttls(context=context)
            elif not is_loopback(self._server.host):
                fix = "Use its port for TLS, which is usually 587 or 465."
                raise Stopped("The mail server offers no encryption, so nothing was sent.", fix)
        smtp.ehlo_or_helo_if_needed()
        if smtp.has_extn("auth"):
            self._log_in(smtp)
        self._has_connected = True
        return smtp

    def _log_in(self, smtp: smtplib.SMTP) -> None:
        self._login = self._login if self._has_connected else self._ask()
        try:
            if self._login:
                smtp.login(*self._login)
        except UnicodeError:
            raise Stopped("The user name and password can hold only ASCII characters.", _LOGIN) from None
        except smtplib.SMTPAuthenticationError as error:
            # Without its words, which may repeat what it was sent.
            fault = Stopped(f"The mail server refused the login ({error.smtp_code}).", _LOGIN)
            raise (_Busy(fault) if error.smtp_code // 100 == 4 else fault) from None

    def _expect(self, code: int, reply: bytes, kind: type[Refused | Stopped]) -> None:
        if code // 100 != 2:
            raise self._fault(code, reply, kind)

    def _fault(self, code: int, reply: bytes | str, kind: type[Refused | Stopped]) -> Exception:
        words = _one_line(reply if isinstance(reply, str) else reply.decode(errors="replace"))[:200]
        problem = f"The mail server said: {code} {words}"
        self.close()  # so that the next message starts afresh, and can't inherit this one's recipient
        if code // 100 == 4:
            # These are about one address or mailbox, which must not hold up the class.
            is_theirs = kind is Refused and words.startswith(("4.1.", "4.2."))
            return Refused(problem) if is_theirs else _Busy(Stopped(problem, "Try later."))
        return Stopped(problem, _LOGIN) if code == 530 else kind(problem)


def _one_line(text: str) -> str:
    """Safe in a header, where a line break would start another, even one hidden in an encoded word."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", text).split()).replace("=?", "= ?")
