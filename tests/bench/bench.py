"""bench.py BUILD [PART...]: prints the figures of docs/speed.md. `./run bench` calls it."""
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from windows import Desktop, desktop

SMALL_WINDOW = ["--window", "448x576", "--renderer", "software"]


def report(what: str, figure: str) -> None:
    print(f"{what:<58} {figure}", flush=True)


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build, self.scratch = build, scratch
        self.game = str(build / "skitterpool")
        self.standard = str(build / "skitterpool-data/levels/Paths.txt")
        self.huge = self.generate("256x256")
        self.hour = str(scratch / "hour.replay")
        self.run("simulate", "--player", "random", "--invincible", "--record", self.hour)

    def run(self, *words: str) -> None:
        subprocess.run([self.game, *words], check=True, capture_output=True)

    def generate(self, size: str) -> str:
        path = str(self.scratch / f"{size}.txt")
        self.run("generate", "--seed", "41", "--size", size, "-o", path)
        return path

    def count(self, *words: str) -> tuple[int, int]:
        """The instructions that a simulation takes, and the ticks of play in it."""
        done = subprocess.run(
            ["valgrind", "--tool=callgrind", f"--callgrind-out-file={self.scratch}/calls",
             self.game, "simulate", "--player", "random", *words],
            check=True, capture_output=True, text=True)
        ticks = sum(json.loads(line)["play_ticks"] for line in done.stdout.splitlines())
        return int(re.findall(r"Collected : (\d+)", done.stderr)[0]), ticks

    def per_tick(self, option: str, few: str, many: str, *words: str) -> float:
        less, more = self.count(option, few, *words), self.count(option, many, *words)
        return (more[0] - less[0]) / (more[1] - less[1])

    def ticks(self) -> None:
        for rules in "calm", "tides":
            report(f"instructions a tick of play, {rules}",
                   f"{self.per_tick('--games', '1', '101', '--rules', rules):.0f}")
        small, large = (self.per_tick("--ticks", "1000", "60000", "--invincible", maze)
                        for maze in (self.standard, self.generate("238x238")))
        report("a tick at 238x238, to one in the standard maze", f"{large / small:.2f}x")

    def time_command(self, what: str, *words: str, runs: int = 7) -> None:
        times = []
        for _ in range(runs):
            began = time.monotonic()
            self.run(*words)
            times.append(time.monotonic() - began)
        report(what, f"{statistics.median(times) * 1000:.0f} ms")

    def commands(self) -> None:
        self.time_command("--version", "--version")
        for side, maze in (27, self.standard), (256, self.huge):
            board = self.scratch / "board.txt"
            rows = ["#" * side, "#P" + "." * (side - 3) + "#"]
            board.write_text("\n".join(rows + ["#" + "." * (side - 2) + "#"] * (side - 3)
                                       + rows[:1]))
            size = f"{side} cells wide"
            self.time_command(f"check, {size}", "check", maze)
            self.time_command(f"check --json, {size}", "check", "--json", maze)
            self.time_command(f"generate, {size}", "generate", "--size", f"{side}x{side}")
            self.time_command(f"import, {size}", "import", str(board))
            self.time_command(f"render, {size}", "render", maze, "--force", "-o",
                              str(self.scratch / "maze.png"), runs=3)
            self.time_command(f"playtest, {size}", "playtest", maze, runs=1)
        self.time_command("replay --verify, an hour", "replay", self.hour, "--verify")

    def window(self) -> None:
        bare = [str(self.build / "tests/bare_window")]
        play = [self.game, "play", "--invincible", *SMALL_WINDOW]
        with (desktop("640x800", self.build, self.scratch) as screen,
              desktop("640x800", self.build, self.scratch) as beside,
              ThreadPoolExecutor() as threads):
            floor_ms, game_ms = screen.first_frame_ms(bare, play)
            # A shared machine's speed drifts, so the two run at once. The median pair is shown.
            pairs = [list(threads.map(Desktop.spell, (beside, screen), (bare, play)))
                     for _ in range(7)]
            pairs.sort(key=lambda pair: pair[1].cpu_ms_a_frame / pair[0].cpu_ms_a_frame)
            floor, game = pairs[len(pairs) // 2]
            for what, unit, ours, least in (
                    ("first frame", "ms", game_ms, floor_ms),
                    ("CPU a frame", "ms", game.cpu_ms_a_frame, floor.cpu_ms_a_frame),
                    ("peak memory", "MiB", game.peak_mib, floor.peak_mib)):
                report(f"{what}, to a bare window's", f"{ours / least:.2f}x ({ours:.3g} {unit})")
            for what, command, key in (("paused", play, "Escape"),
                                       ("title", [self.game, *SMALL_WINDOW], ""),
                                       ("editor", [self.game, "edit", *SMALL_WINDOW], "")):
                still = screen.spell(command, first=key, steer=False)
                report(f"still: {what}", f"{still.cpu_percent:.2f}% of a core, "
                       f"{still.frames_a_second:.0f} frames a second")

    def screens(self) -> None:
        openings: dict[str, list[str]] = {
            "title": [], "replay of an hour": ["replay", self.hour],
            "play": ["play"], "play 256x256": ["play", self.huge],
            "edit": ["edit", self.standard], "edit 256x256": ["edit", self.huge]}
        for size in "1366x768", "3840x2160":
            window = ["--window", size, "--renderer", "software"]
            with desktop(size, self.build, self.scratch) as screen:
                for what, words in openings.items():
                    first, = screen.first_frame_ms([self.game, *words, *window], runs=3)
                    report(f"{size}, first frame: {what}", f"{first:.0f} ms")
                for what, maze in ("standard", self.standard), ("scrolling 256x256", self.huge):
                    spell = screen.spell([self.game, "play", maze, "--player", "bot", *window],
                                         steer=False)
                    report(f"{size}, the bot playing: {what}",
                           f"{spell.frames_a_second:.1f} frames a second, "
                           f"{spell.cpu_ms_a_frame:.2f} ms each")


def main(build: str, *wanted: str) -> None:
    parts = {part.__name__: part
             for part in (Bench.window, Bench.ticks, Bench.commands, Bench.screens)}
    if not set(wanted) <= set(parts):
        raise SystemExit(f"The parts are: {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(build).resolve(), Path(scratch))
        for name in wanted or parts:
            parts[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
