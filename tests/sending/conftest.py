import shutil
import subprocess

import pytest

from tests.sending.post_office import post_office


@pytest.fixture
def office(monkeypatch):
    monkeypatch.setattr("quizgen.sending.mail.WAITS", (0, 0))
    with post_office() as office:
        yield office


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """For 127.0.0.1, with its key."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    path = tmp_path_factory.mktemp("tls") / "server.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    made = subprocess.run(["openssl", *request.split(), "-keyout", "-"], check=True, capture_output=True)
    path.write_bytes(made.stdout)
    return path
