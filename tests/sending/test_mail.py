"""The mail server's side: encryption, logins, throttling, refusals and crashes."""

import asyncio
import os
import shutil
import ssl
from base64 import b64encode
from itertools import count
from pathlib import Path

import pytest
from aiosmtpd.smtp import AuthResult

from quizgen.records.key import Student
from quizgen.sending import mail
from quizgen.sending.channel import Parcel, is_loopback
from tests.crashes.processes import Process, disk_full_from, killed_at
from tests.generate.exams import OUT
from tests.sending.post_office import CLASS, issue, own_papers, post_office
from tests.support import run

ANN, BO, CY = CLASS.values()
PASSWORD = "correct-horse"


@pytest.mark.parametrize("way", ["tls_context", "ssl_context"], ids=["STARTTLS", "465"])
def test_tls_is_verified_and_the_password_is_kept_nowhere(certificate, monkeypatch, way):
    logins = []

    def check(_server, _session, _envelope, _mechanism, login):
        logins.append(login)
        return AuthResult(success=login == (b"staff", PASSWORD.encode()), handled=False)

    issue()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    monkeypatch.setenv("QUIZGEN_SMTP_USER", "staff")
    monkeypatch.setenv("QUIZGEN_SMTP_PASSWORD", f"not-{PASSWORD}")
    with post_office(**{way: context}, authenticator=check, auth_require_tls=way == "tls_context") as office:
        if way == "ssl_context":
            monkeypatch.setattr(mail, "TLS_PORT", office.port)
        assert "can't be trusted" in office.send("--yes", status=1)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert "can't be trusted" in office.send("--yes", "--smtp", f"localhost:{office.port}", status=1)
        assert not logins
        output = office.send("--yes", status=1)
        assert "refused the login" in output
        monkeypatch.setenv("QUIZGEN_SMTP_PASSWORD", PASSWORD)
        output += office.send("--yes")
    assert office.files == own_papers()
    kept = output.encode() + b"".join(path.read_bytes() for path in Path().rglob("*") if path.is_file())
    assert PASSWORD.encode() not in kept
    assert b64encode(f"\0staff\0{PASSWORD}".encode()) not in kept


def test_only_loopback_may_go_without_tls(office, monkeypatch):
    names = ["localhost:25", "[::1]:25", "127.0.0.1:25", "127.0.0.1.example.edu:25", "192.0.2.1:25"]
    assert [is_loopback(mail.Server.named(name).host) for name in names] == [True, True, True, False, False]
    issue()
    monkeypatch.setattr(mail, "is_loopback", lambda _: False)
    assert "offers no encryption" in office.send("--yes", status=1)
    assert not office.messages


@pytest.mark.parametrize("step", ["at_recipient", "at_message"])
@pytest.mark.parametrize("reply", ["451 4.7.1 Slow down", "421 Too many messages"])
def test_throttling_is_waited_out(office, monkeypatch, step, reply):
    issue()
    waits, replies = [], iter([None, reply, reply])
    monkeypatch.setattr(mail, "WAITS", (2, 10))
    monkeypatch.setattr(mail.time, "sleep", waits.append)
    setattr(office, step, lambda _: next(replies, None))
    office.send("--yes")
    assert (office.files, waits) == (own_papers(), [2, 10])


def test_a_connection_that_drops_between_messages_is_made_again(office):
    issue()
    office.after_message = lambda _: asyncio.get_running_loop().call_soon(office.transport.close)
    office.send("--yes")
    assert office.files == own_papers()


@pytest.mark.parametrize("step", ["at_recipient", "at_message"])
@pytest.mark.parametrize(
    ("reply", "reached"),
    [("550 No such user", [ANN, CY]), ("450 4.1.2 No such domain", [ANN, CY]), ("450 Over quota", [ANN])],
)
def test_after_a_refusal_a_rerun_sends_the_rest(office, step, reply, reached):
    issue()
    setattr(office, step, lambda address: address == BO and reply)
    assert reply in office.send("--yes", status=1)
    assert office.recipients == reached
    assert "couldn't send bo.quiz" in run("history", OUT, "bo").output
    setattr(office, step, lambda _: None)
    office.send("--yes")
    assert sorted(office.files) == sorted(own_papers())


@pytest.mark.parametrize(("option", "resent"), [("--again", [BO]), ("--arrived", [])])
def test_a_message_without_an_answer_is_in_doubt_until_told(office, monkeypatch, option, resent):
    issue()
    with monkeypatch.context() as patch:
        patch.setattr(mail, "TIMEOUT", 1)
        office.after_message = lambda address: address == BO and asyncio.sleep(30)
        assert "may or may not have reached 1 student" in office.send("--yes", status=1)
    office.after_message = lambda _: None
    assert "may or may not have reached 1 student" in office.send("--yes")
    assert office.files == own_papers()
    office.send(option, "bo")
    assert "may or may not" in office.send()
    office.send("--yes", option, "bo")
    assert "unchanged: 3 students" in office.send("--yes")
    assert office.recipients == [ANN, BO, CY, *resent]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("mishap", "addresses"), [(killed_at, {"ann": ANN, "bo": BO}), (disk_full_from, {"ann": ANN})]
)
def test_a_crash_at_any_step_sends_nothing_twice_and_hides_nobody(office, mishap, addresses):
    issue(addresses=addresses)
    office.send()  # loads the modules, once for all the forks
    doubts = 0
    for step in count():
        office.messages.clear()
        folder = shutil.copytree(OUT, Path(f"trial-{step}"))
        if Process([*office.command(folder=folder), "--yes"], watch=mishap(step)).wait().status == 0:
            break
        in_doubt = office.send("--yes", folder=folder).partition("may or may not")[2]
        doubts += bool(in_doubt)
        sure = [
            file
            for file in own_papers(addresses=addresses)
            if file in office.files or file[0] not in in_doubt
        ]
        assert office.files == sure
    assert 0 < doubts < step


@pytest.mark.parametrize(
    "text",
    ["A\r\nBcc: spy@example.edu", "A\u2028B\x85C\0", "=?utf-8?q?=0D=0ABcc:_spy@example.edu?=", "é" * 900],
)
def test_no_text_adds_a_header(office, text):
    sender = f"{text[:60]} <staff@example.edu>"
    channel = mail.EmailChannel(mail.Server("127.0.0.1", office.port), sender, lambda: None)
    channel.deliver(Parcel(Student("ann", text), text, f"{text}\n.\nQUIT", {}, {}), mail.address_of(ANN))
    channel.close()
    ((address, message),) = office.messages
    assert (address, message["To"], message["Bcc"]) == (ANN, ANN, None)
    assert [one.addr_spec for one in message["From"].addresses] == ["staff@example.edu"]
    assert message.get_content().strip().endswith("QUIT")
