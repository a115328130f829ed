"""bench.py BUILD [PART...]: prints the figures of docs/speed.md. `./run bench` calls it."""
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from windows import Desktop, Spell, desktop

SMALL_WINDOW = ["--window", "448x576", "--renderer", "software"]


def report(what: str, figure: str) -> None:
    print(f"{what:<58} {figure}", flush=True)


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build, self.scratch = build, scratch
        self.game = str(build / "skitterpool")
        self.standard = str(build / "skitterpool-data/levels/Paths.txt")
        self.huge = self.generate("256x256")
        self.journey = build / "skitterpool-data/levels/journey"
        self.hour = str(scratch / "hour.replay")
        self.run("simulate", "--player", "random", "--invincible", "--record", self.hour)

    def run(self, *words: str) -> None:
        subprocess.run([self.game, *words], check=True, capture_output=True)

    def generate(self, size: str, *words: str) -> str:
        path = str(self.scratch / f"{size}{len(words)}.txt")
        self.run("generate", "--seed", "41", "--size", size, "-o", path, "--force", *words)
        return path

    def every_cell(self, size: str) -> str:
        return self.generate(size, "--rules", "wild", "--level", "20")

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
        for rules in "calm", "tides", "wild":
            report(f"instructions a tick of play, {rules}",
                   f"{self.per_tick('--games', '1', '101', '--rules', rules):.0f}")
        small, large = (self.per_tick("--ticks", "1000", "60000", "--invincible", maze)
                        for maze in map(self.every_cell, ("27x25", "238x238")))
        report("a tick at 238x238 with every cell, to one at 27x25", f"{large / small:.2f}x")
        for minds in "default", "pathfinder":
            said = subprocess.check_output(
                [self.build / "tests/tide_turn", self.every_cell("238x238"), minds], text=True)
            report(f"the slowest turn of the tide there, {minds} minds", said.strip())

    def time_command(self, what: str, *words: str, runs: int = 7) -> None:
        times = []
        for _ in range(runs):
            began = time.monotonic()
            process = subprocess.Popen([self.game, *words], stdout=subprocess.DEVNULL,
                                       stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            times.append(time.monotonic() - began)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                raise SystemExit(f"{what} failed")
        report(what, f"{statistics.median(times) * 1000:.0f} ms, {usage.ru_maxrss / 1024:.0f} MiB")

    def own_player(self) -> None:
        player = Path(__file__).parents[2] / "docs/examples/player.py"
        began = time.monotonic()
        said = subprocess.check_output(
            [sys.executable, player, "--levels", "1", "--games", "10"], text=True,
            env={**os.environ, "PATH": f"{self.build}{os.pathsep}{os.environ['PATH']}"})
        decisions = sum(json.loads(line)["ticks"] for line in said.splitlines()) / 2
        report("simulate --step, with the example player",
               f"{decisions / (time.monotonic() - began):.0f} decisions a second")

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
            self.time_command(f"generate --rules wild, {size}", "generate", "--size",
                              f"{side}x{side}", "--rules", "wild", "--level", "20")
            self.time_command(f"import, {size}", "import", str(board))
            rooms = (side - 1) // 2
            board.write_text(("+--" * rooms + "+\n" + "|" + " " * (3 * rooms - 1) + "|\n")
                             + ("+  " * rooms + "+\n" + "|" + " " * (3 * rooms - 1) + "|\n")
                             * (rooms - 1) + "+--" * rooms + "+\n")
            self.time_command(f"import a drawing, {size}", "import", str(board))
            self.time_command(f"render, {size}", "render", maze, "--force", "-o",
                              str(self.scratch / "maze.png"), runs=3)
            self.time_command(f"playtest, {size}", "playtest", maze, runs=1)
        self.time_command("replay --verify, an hour", "replay", self.hour, "--verify")
        self.time_command("replay --trace, an hour", "replay", self.hour, "--trace", runs=1)
        self.time_command("check, the journey", "check", str(self.journey))
        self.time_command("playtest --games 20, the journey", "playtest", str(self.journey),
                          "--games", "20", runs=1)
        self.own_player()

    def window(self) -> None:
        bare = [str(self.build / "tests/bare_window")]
        play = [self.game, "play", "--invincible", *SMALL_WINDOW]
        with (desktop("640x800", self.build, self.scratch) as screen,
              desktop("640x800", self.build, self.scratch) as beside):
            floor_ms, game_ms = screen.first_frame_ms(bare, play)
            floor, game = median_pair(beside, bare, screen, play, 7)
            for what, unit, ours, least in (
                    ("first frame", "ms", game_ms, floor_ms),
                    ("CPU a frame", "ms", game.cpu_ms_a_frame, floor.cpu_ms_a_frame),
                    ("peak memory", "MiB", game.peak_mib, floor.peak_mib)):
                report(f"{what}, to a bare window's", f"{ours / least:.2f}x ({ours:.3g} {unit})")

    def crowd(self, pool: Path) -> list[str]:
        return [self.game, "play", str(pool), "--crabs", "4", "--player", "casual", "--invincible"]

    def pools(self) -> None:
        bare = [str(self.build / "tests/bare_window")]
        ratios = {}
        with (desktop("640x800", self.build, self.scratch) as screen,
              desktop("640x800", self.build, self.scratch) as beside):
            for pool in sorted(self.journey.glob("*/*.txt")):
                floor, game = median_pair(beside, bare, screen, self.crowd(pool) + SMALL_WINDOW, 1)
                ratios[pool] = game.cpu_ms_a_frame / floor.cpu_ms_a_frame
                report(f"CPU a frame with four crabs: {pool.stem}", f"{ratios[pool]:.2f}x")
        with desktop("3840x2160", self.build, self.scratch) as screen:
            for pool in sorted(ratios, key=ratios.__getitem__)[-3:]:
                spell = screen.spell(self.crowd(pool) + ["--window", "3840x2160"], steer=False)
                report(f"at 3840x2160: {pool.stem}", describe(spell))

    def still(self) -> None:
        """Each is muted first, since a tune is not silence."""
        screens = {
            "title": "", "map": "Return Escape End Return", "paused": "Down Return Escape",
            "daily pool": "Down Down Return", "joining": "Down Down Down Return",
            "mazes": "Down Down Down Down Return", "help": "End Up Return",
            "editor": "Down Down Down Down Return End Up Return"}
        with desktop("640x800", self.build, self.scratch / "still") as screen:
            for what, keys in screens.items():
                spell = screen.spell([self.game, *SMALL_WINDOW], steer=False,
                                     first=("m " if what == "title" else "") + keys)
                report(f"still and silent: {what}", f"{spell.cpu_percent:.2f}% of a core, "
                       f"{spell.frames_a_second:.0f} frames a second")

    def screens(self) -> None:
        openings: dict[str, list[str]] = {
            "title": [], "map": [str(self.journey)], "replay of an hour": ["replay", self.hour],
            "play": ["play"], "play 256x256": ["play", self.huge],
            "edit": ["edit", self.standard], "edit 256x256": ["edit", self.huge],
            "edit a pack": ["edit", str(self.journey)]}
        for size in "1366x768", "3840x2160":
            window = ["--window", size, "--renderer", "software"]
            with desktop(size, self.build, self.scratch) as screen:
                for what, words in openings.items():
                    first, = screen.first_frame_ms([self.game, *words, *window], runs=3)
                    report(f"{size}, first frame: {what}", f"{first:.0f} ms")
                for what, maze in ("standard", self.standard), ("scrolling 256x256", self.huge):
                    spell = screen.spell([self.game, "play", maze, "--player", "bot", *window],
                                         steer=False)
                    report(f"{size}, the bot playing: {what}", describe(spell))


def describe(spell: Spell) -> str:
    return f"{spell.frames_a_second:.1f} frames a second, {spell.cpu_ms_a_frame:.2f} ms each"


def median_pair(beside: Desktop, bare: list[str], screen: Desktop, game: list[str],
                count: int) -> list[Spell]:
    """A shared machine's speed drifts, so the bare window and the game run at once."""
    with ThreadPoolExecutor() as threads:
        pairs = [list(threads.map(Desktop.spell, (beside, screen), (bare, game)))
                 for _ in range(count)]
    pairs.sort(key=lambda pair: pair[1].cpu_ms_a_frame / pair[0].cpu_ms_a_frame)
    return pairs[count // 2]


def main(build: str, *wanted: str) -> None:
    parts = {part.__name__: part for part in
             (Bench.window, Bench.pools, Bench.still, Bench.ticks, Bench.commands, Bench.screens)}
    if not set(wanted) <= set(parts):
        raise SystemExit(f"The parts are: {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(build).resolve(), Path(scratch))
        for name in wanted or parts:
            parts[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
