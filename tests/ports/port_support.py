"""What the tests of the ports and the packages share. Each compares with build/skitterpool."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable, TypeVar

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
NATIVE = Path(os.environ.get("SKITTERPOOL", BUILD / "skitterpool"))
GOLDEN = sorted((ROOT / "tests/game/golden").rglob("*.replay"))

# Its crab scores nothing until it is steered up.
SHAFT = "name: Étang\n\nO***1***O\n" + 5 * "*.......*\n" + "M.......*\n"

T = TypeVar("T")


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


def native(*words: str | Path) -> bytes:
    return subprocess.run([NATIVE, *words], check=True, stdout=subprocess.PIPE).stdout


def score_of(replay: bytes) -> int:
    """It fails unless the desktop game agrees with the replay."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(replay)
        return int(json.loads(native("replay", "--verify", file.name))["score"])


def scratch_folder(test: type[unittest.TestCase]) -> Path:
    return Path(test.enterClassContext(tempfile.TemporaryDirectory()))
