"""The few WebDriver commands that the tests need, over HTTP or over Firefox's own wire, Marionette.

Playwright drives only its own builds of Firefox and WebKit, and Selenium needs geckodriver, which Debian 12
lacks.
"""

import json
import socket
from http.client import HTTPConnection

LOOPBACK = "127.0.0.1"
_TIMEOUT = 60  # seconds

# Marionette's name for each command, and its address over HTTP.
_ADDRESSES = {
    "Navigate": "POST url",
    "Refresh": "POST refresh",
    "NewWindow": "POST window/new",
    "SwitchToWindow": "POST window",
    "SwitchToFrame": "POST frame",
    "CloseWindow": "DELETE window",
    "GetWindowHandle": "GET window",
    "SetWindowRect": "POST window/rect",
    "ExecuteScript": "POST execute/sync",
    "FindElement": "POST element",
    "ElementClick": "POST element/{id}/click",
    "PerformActions": "POST actions",
    "AcceptAlert": "POST alert/accept",
    "TakeScreenshot": "GET screenshot",
    # Chromium only
    "DevTools": "POST goog/cdp/execute",
    "Log": "POST se/log",
}


class WebDriverError(Exception):
    pass


class HttpSession:
    def __init__(self, port, capabilities):
        self._port = port
        started = self._request("POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._root = f"/session/{started['sessionId']}"

    def send(self, command, /, **fields):
        method, path = _ADDRESSES[command].format_map(fields).split()
        return self._request(method, f"{self._root}/{path}", fields if method == "POST" else None)

    def close(self):
        self._request("DELETE", self._root, None)

    def _request(self, method, path, fields):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=_TIMEOUT)
        try:
            connection.request(method, path, None if fields is None else json.dumps(fields))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise WebDriverError(f"{value['error']}: {value['message']}")
        return value


class MarionetteSession:
    def __init__(self, port):
        self._socket = socket.create_connection((LOOPBACK, port), _TIMEOUT)
        self._replies = self._socket.makefile("rb")
        self._receive()  # a greeting
        self.send("NewSession")

    def send(self, command, /, **fields):
        if command == "TakeScreenshot":
            fields["full"] = False  # only the window, as over HTTP
        message = json.dumps([0, 0, f"WebDriver:{command}", fields]).encode()
        self._socket.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            raise WebDriverError(f"{error['error']}: {error['message']}")
        return result.get("value", result) if isinstance(result, dict) else result

    def close(self):
        self._replies.close()
        self._socket.close()

    def _receive(self):
        length = b""
        while (character := self._replies.read(1)).isdigit():
            length += character
        return json.loads(self._replies.read(int(length)))
