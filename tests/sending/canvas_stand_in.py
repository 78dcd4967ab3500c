"""A stand-in for Canvas and its file store, on loopback. It follows Canvas's API docs and source."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit

TOKEN = "7~made-up-token"
TEACHER = 1
PAGE = 2  # a site may cap per_page as it likes
COURSE = "/api/v1/courses/3"
ASSIGNMENT = f"{COURSE}/assignments/8"
FAULTS = {
    "429": (429, "Rate Limit Exceeded", {"Retry-After": "5"}),
    "403": (403, "403 Forbidden (Rate Limit Exceeded)", {}),
    "500": (500, {"errors": [{"message": f"Bearer {TOKEN} \x1b[2J broke it"}]}, {}),
    "denied": (401, {"status": "unauthorized", "errors": [{"message": "user not authorized"}]}, {}),
    "login page": (200, "<html>Log in</html>", {}),
}


class StandIn:
    def __init__(self, users):
        self.users = users
        self.assignment = {"name": "Quiz 1", "published": True, "points_possible": 12.5}
        self.submissions = {
            user["id"]: {"user_id": user["id"], "entered_score": None, "submission_comments": []}
            for user in users
        }
        self.files = {}
        self.faults = []  # each (method, part of a path, fault) strikes once
        self.requests = []  # (site, method, path, whether it had a token)
        self.store_redirects = False
        self.site = self.store = self.pages_at = ""
        self.over = threading.Event()

    @property
    def address(self):
        return f"{self.site}/courses/3/assignments/8?module_item_id=4"

    def received(self):
        """By user, the name and content of each file in a comment."""
        return {
            user: [
                (self.files[one["id"]]["name"], self.files[one["id"]]["content"])
                for comment in submission["submission_comments"]
                for one in comment["attachments"]
            ]
            for user, submission in self.submissions.items()
            if submission["submission_comments"]
        }

    def score(self, user):
        """After the course's late policy, which takes off 1 point."""
        submission = self.submissions[user]
        return submission["entered_score"] and submission["entered_score"] - submission.get("late", False)

    def answer(self, site, method, target, headers, body):
        """The status, content and headers. None to hang up."""
        self.requests.append((site, method, target, TOKEN in f"{headers}{target}{body}"))
        due = next((one for one in self.faults if one[0] == method and one[1] in target), None)
        fault = self.faults.pop(self.faults.index(due))[2] if due else ""
        if fault in FAULTS:
            return FAULTS[fault]
        if fault == "redirect":
            return 302, "", {"Location": self.store + target}
        reply = None
        if fault in ("", "lands, then hangs", "lands, then 500"):
            reply = (
                self._keep(headers, body) if site == self.store else self._api(method, target, headers, body)
            )
        if fault.endswith("hangs"):
            self.over.wait(30)
            return None
        return FAULTS["500"] if fault == "lands, then 500" else reply

    def _api(self, method, target, headers, body):
        if headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, {"errors": [{"message": "Invalid access token."}]}, {"WWW-Authenticate": "Bearer"}
        path, fields = urlsplit(target).path, parse_qs(body.decode() or urlsplit(target).query)
        if path == ASSIGNMENT:
            return 200, self.assignment, {}
        if path == f"{COURSE}/users":
            hidden = () if "email" in fields.get("include[]", ()) else ("email",)
            users = [{key: user[key] for key in user if key not in hidden} for user in self.users]
            return self._page(path, fields, users)
        if path == f"{ASSIGNMENT}/submissions":
            return self._page(path, fields, list(self.submissions.values()))
        if found := re.fullmatch(r"/api/v1/files/(\d+)/create_success", path):
            self.files[int(found[1])]["available"] = True
            return 200, {"id": int(found[1])}, {}
        found = re.fullmatch(rf"{ASSIGNMENT}/submissions/(\d+)(/comments/files)?", path)
        if not found:
            return 404, {"errors": [{"message": "The specified resource does not exist."}]}, {}
        if found[2]:
            number = len(self.files) + 1
            self.files[number] = {"name": fields["name"][0], "size": int(fields["size"][0])}
            return (
                200,
                {"upload_url": f"{self.store}/up", "upload_params": {"key": number, "Policy": "é="}},
                {},
            )
        if not (submission := self.submissions.get(int(found[1]))):
            return FAULTS["denied"]
        if method == "PUT":
            return self._update(submission, fields)
        has_comments = "submission_comments" in fields.get("include[]", ())
        return 200, submission if has_comments else {"user_id": submission["user_id"]}, {}

    def _page(self, path, fields, items):
        page = int(fields.get("page", [1])[0])
        pages = {"current": page} | ({"next": page + 1} if page * PAGE < len(items) else {}) | {"first": 1}
        links = (
            f'<{self.pages_at or self.site}{path}?{urlencode(fields | {"page": number}, True)}>; rel="{rel}"'
            for rel, number in pages.items()
        )
        return 200, items[(page - 1) * PAGE : page * PAGE], {"link": ",".join(links)}

    def _update(self, submission, fields):
        files = [int(number) for number in fields.get("comment[file_ids][]", [])]
        if not all(self.files[number].get("available") for number in files):
            return FAULTS["denied"]
        for grade in fields.get("submission[posted_grade]", []):
            submission.update(entered_score=float(grade), excused=False)
        for status in fields.get("submission[late_policy_status]", []):
            submission["late"] = status == "late"
        if any(key.startswith("comment[") for key in fields):
            comment = {"id": len(self.requests), "author_id": TEACHER}
            comment["comment"] = fields.get("comment[text_comment]", [""])[0]
            submission["submission_comments"].append(comment | {"attachments": [{"id": n} for n in files]})
        return 200, submission, {}

    def _keep(self, headers, body):
        form = message_from_bytes(
            f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body, policy=policy.HTTP
        )
        parts = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in form.iter_parts()
        }
        if list(parts) != ["key", "Policy", "file"] or parts["Policy"] != "é=".encode():
            return 403, "<Error>AccessDenied</Error>", {}
        number = int(parts["key"])
        if len(parts["file"]) != self.files[number]["size"]:
            return 400, "<Error>IncompleteBody</Error>", {}
        self.files[number].update(content=parts["file"], available=not self.store_redirects)
        location = {"Location": f"{self.site}/api/v1/files/{number}/create_success?uuid=x"}
        return (303, "", location) if self.store_redirects else (201, {"id": number}, location)


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(size := int(self.headers["Content-Length"] or 0))
        if len(body) < size:  # the sender was killed
            return
        if reply := self.server.canvas.answer(self.server.site, self.command, self.path, self.headers, body):
            status, content, headers = reply
            data = (content if isinstance(content, str) else json.dumps(content)).encode()
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(data)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    do_GET = do_POST = do_PUT = respond

    def log_message(self, *_):
        pass


@contextmanager
def _listening(canvas, tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.canvas, server.site = canvas, f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.site
        finally:
            canvas.over.set()
            server.shutdown()


@contextmanager
def serving(users, tls=None):
    canvas = StandIn(users)
    with _listening(canvas, tls) as canvas.site, _listening(canvas, tls) as canvas.store:
        yield canvas
