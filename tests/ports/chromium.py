"""Headless Chromium, driven through its DevTools pipe."""
import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any

from port_support import wait_for

OPTIONS = """--headless --remote-debugging-pipe --no-first-run --disable-quic --disable-sync
    --disable-background-networking --disable-component-update --use-angle=swiftshader
    --enable-unsafe-swiftshader --autoplay-policy=document-user-activation-required""".split()
KEY_CODES = {"Enter": 13, "Escape": 27, "End": 35, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
             "ArrowDown": 40}


class Chromium:
    def __init__(self, profile: Path, *options: str) -> None:
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(  # it reads descriptor 3, and writes 4
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", "chromium", *OPTIONS,
             *as_root, *options, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
             f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.calls = 0
        self.events: list[Any] = []

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], 60)[0], "Chromium does not answer"
            more = self.process.stdout.read(1 << 16)
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method: str, session: str = "", /, **params: Any) -> Any:
        assert self.process.stdin
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params}
        self.process.stdin.write(
            json.dumps(request | ({"sessionId": session} if session else {})).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def seen(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event.get("method") == method]

    def close(self) -> None:
        self.call("Browser.close")
        self.process.communicate(timeout=60)


class Tab:
    def __init__(self, browser: Chromium) -> None:
        self.browser = browser
        self.id = browser.call("Target.createTarget", url="about:blank")["targetId"]
        attached = browser.call("Target.attachToTarget", targetId=self.id, flatten=True)
        self.session = attached["sessionId"]
        for domain in "Page", "Network", "Runtime", "Log":
            self.call(f"{domain}.enable")

    def call(self, method: str, /, **params: Any) -> Any:
        return self.browser.call(method, self.session, **params)

    def js(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_until(self, condition: str) -> None:
        wait_for(condition, lambda: bool(self.js(condition)))

    def frames(self, count: int = 3) -> None:
        self.js(f"(async () => {{ for (let i = 0; i < {count}; i++) "
                "await new Promise(requestAnimationFrame); })()")

    def resize(self, width: int, height: int, density: float = 1, mobile: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=mobile)
        self.call("Emulation.setTouchEmulationEnabled", enabled=mobile)

    def key(self, key: str, kind: str) -> None:
        is_letter = len(key) == 1
        self.call("Input.dispatchKeyEvent", type=kind, key=key,
                  code=f"Key{key.upper()}" if is_letter else key,
                  text=key if is_letter and kind == "keyDown" else "",
                  windowsVirtualKeyCode=ord(key.upper()) if is_letter else KEY_CODES[key])

    def press(self, *keys: str) -> None:
        for key in keys:
            self.key(key, "keyDown")
            self.key(key, "keyUp")
            self.frames()

    def touch(self, *path: tuple[float, float]) -> None:
        for step, (x, y) in enumerate(path):
            self.call("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                      touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.frames()

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.id)
