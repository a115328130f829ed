"""Runs a windowed program on a private X server, and measures it from outside."""
import os
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Spell:
    """What a program cost over a few seconds."""
    frames_a_second: float
    cpu_ms_a_frame: float
    cpu_percent: float
    peak_mib: float


class Desktop:
    def __init__(self, display: str, build: Path, scratch: Path) -> None:
        scratch.mkdir(exist_ok=True)
        self.log = scratch / f"frames{display[1:]}"
        self.preload = str(build / "tests/bench/libframe_log.so")
        self.environment = {**os.environ, "DISPLAY": display, "XDG_DATA_HOME": str(scratch),
                            "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}

    def frames(self) -> list[tuple[float, float]]:
        lines = self.log.read_text().split("\n")[:-1]
        return [(float(wall), float(cpu)) for wall, cpu in map(str.split, lines)]

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True)

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[tuple[int, float]]:
        """Gives the process's id, and the seconds that its first frame took."""
        with self.log.open("w") as log:
            began = time.monotonic()
            process = subprocess.Popen(command, stdout=log,
                                       env={**self.environment, "LD_PRELOAD": self.preload})
        try:
            while not self.frames():
                if process.poll() is not None:
                    raise SystemExit(f"no frame from {command}")
                time.sleep(0.03)
            yield process.pid, self.frames()[0][0] - began
        finally:
            process.kill()
            process.wait()

    def first_frame_ms(self, *commands: Sequence[str], runs: int = 15) -> list[float]:
        """The median for each command. They take turns, so that noise falls on all alike."""
        times: list[list[float]] = [[] for _ in commands]
        for _ in range(runs):
            for command, taken in zip(commands, times):
                with self.running(command) as (_, seconds):
                    taken.append(seconds * 1000)
        return [statistics.median(taken) for taken in times]

    def spell(self, command: Sequence[str], first: str = "", steer: bool = True) -> Spell:
        """Measures five seconds, from three after the start. `first` is keys to press before."""
        with self.running(command) as (pid, _):
            self.xdotool("mousemove", "200", "300")
            time.sleep(2)
            if first:
                self.xdotool("key", "--delay", "150", *first.split())
                time.sleep(2)  # a silent sound device is closed after this long
            time.sleep(1)
            began, cpu, frames = time.monotonic(), cpu_seconds(pid), len(self.frames())
            for key in ["Left", "Down", "Right", "Up", "Left"] * 2:
                if steer:
                    self.xdotool("key", key)
                time.sleep(0.5)
            took, cpu = time.monotonic() - began, cpu_seconds(pid) - cpu
            frames = len(self.frames()) - frames
            status = Path(f"/proc/{pid}/status").read_text()
        peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        return Spell(frames / took, 1000 * cpu / max(frames, 1), 100 * cpu / took, peak)


def cpu_seconds(pid: int) -> float:
    """By the process's own clock, as clock_getcpuclockid() names it, so ended threads count."""
    return time.clock_gettime(~pid << 3 | 2)


@contextmanager
def desktop(size: str, build: Path, scratch: Path) -> Iterator[Desktop]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as server:
        assert server.stdout
        try:
            yield Desktop(":" + server.stdout.readline().strip(), build, scratch)
        finally:
            server.terminate()
