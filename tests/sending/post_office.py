"""A real SMTP server on loopback, and a small class to send to."""

import socket
from contextlib import contextmanager
from email import message_from_bytes, policy
from inspect import isawaitable
from pathlib import Path

from aiosmtpd.controller import Controller

from tests.generate.exams import OUT, generate
from tests.support import run, write

CLASS = {"ann": "ann@example.edu", "bo": "Bo@example.edu", "cy": "cy@example.edu"}


class PostOffice:
    """`at_recipient` and `at_message` may give a reply in place of the usual one."""

    def __init__(self):
        self.messages = []
        self.at_recipient = self.at_message = self.after_message = lambda _address: None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if refusal := self.at_recipient(address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, _session, envelope):
        (address,) = envelope.rcpt_tos
        self.transport = server.transport
        if refusal := self.at_message(address):
            return refusal
        self.messages.append((address, message_from_bytes(envelope.content, policy=policy.default)))
        if isawaitable(delay := self.after_message(address)):
            await delay
        return "250 OK"

    @property
    def recipients(self):
        return [address for address, _ in self.messages]

    @property
    def files(self):
        return [
            (address, part.get_filename(), part.get_payload(decode=True))
            for address, message in self.messages
            for part in message.iter_attachments()
        ]

    def command(self, what="papers", folder=OUT):
        way = f"--via email --smtp 127.0.0.1:{self.port} --from staff@example.edu"
        return ["send", folder, what, *way.split()]

    def send(self, *arguments, what="papers", folder=OUT, status=0):
        return run(*self.command(what, folder), *arguments, status=status).output


@contextmanager
def post_office(**settings):
    office = PostOffice()
    controller = Controller(office, "127.0.0.1", office.port, server_hostname="localhost", **settings)
    controller.start()
    try:
        yield office
    finally:
        controller.stop()


def roster(addresses, name="class.csv"):
    rows = "".join(f'{student},Made Up,"{address}"\n' for student, address in addresses.items())
    return write(Path(name), f"student,name,email\n{rows}")


def issue(*arguments, addresses=CLASS):
    generate("--roster", roster(addresses), "--seed", "sending", *arguments)


def own_papers(*suffixes, addresses=CLASS):
    return [
        (address, f"{student}.{suffix}", (OUT / f"students/{student}.{suffix}").read_bytes())
        for student, address in addresses.items()
        for suffix in suffixes or ["quiz"]
    ]
