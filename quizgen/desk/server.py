"""The server, and who may talk to it."""

import logging
import os
import secrets
import socket
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info

from waitress.server import create_server
from werkzeug.wrappers import Response

from quizgen.desk.app import create_app
from quizgen.errors import QuizgenError
from quizgen.exam.deciding import OpenExam

_LOOPBACK = "127.0.0.1"
_MAX_REQUEST = 1 << 20
_REFUSAL = "Open the address that 'quizgen mark' printed. It is a new one each time the command starts."


class Desk:
    def __init__(self, exam: OpenExam, port: int = 0) -> None:
        try:
            listener = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            problem = f"Port {port} can't be used: {os.strerror(error.errno or 0)}."
            raise QuizgenError(problem, "Give another --port, or none.") from None
        port, self._secret = listener.getsockname()[1], secrets.token_urlsafe(18)
        self._hosts = {f"{name}:{port}" for name in (_LOOPBACK, "localhost")}
        self.address = f"http://{_LOOPBACK}:{port}/{self._secret}/"
        self._app: WSGIApplication = create_app(exam)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests are meant to wait their turn
        self._server = create_server(
            self._guarded, sockets=[listener], threads=1, max_request_body_size=_MAX_REQUEST
        )

    def serve(self) -> None:
        """Until Ctrl-C."""
        self._server.run()

    def _guarded(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """The secret is the path's first step. A cookie would also go to other servers on this computer."""
        host, step = environ.get("HTTP_HOST"), shift_path_info(environ) or ""
        is_welcome = (
            secrets.compare_digest(step.encode(), self._secret.encode())
            and host in self._hosts
            and environ.get("HTTP_ORIGIN", f"http://{host}") == f"http://{host}"
            and environ.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin")
        )
        app = self._app if is_welcome else Response(_REFUSAL, 403)
        return app(environ, start_response)
