"""build/skitterpool-windows.zip, unpacked and run under Wine."""
import os
import re
import subprocess
import unittest
import zipfile
from pathlib import Path

from port_support import BUILD, GOLDEN, SHAFT, native, scratch_folder, score_of, wait_for

SYSTEM_LIBRARIES = set("""advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32
    user32 version winmm""".split())


class WindowsTest(unittest.TestCase):
    folder: Path
    game: Path
    environment: dict[str, str]

    @classmethod
    def start(cls, *words: str | Path) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(words, cwd=cls.folder, env=cls.environment,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(process.__exit__, None, None, None)
        cls.addClassCleanup(process.terminate)
        return process

    @classmethod
    def call(cls, *words: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(words, cwd=cls.folder, env=cls.environment, capture_output=True,
                              stdin=subprocess.DEVNULL, timeout=120)

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = scratch_folder(cls)
        with zipfile.ZipFile(BUILD / "skitterpool-windows.zip") as archive:
            archive.extractall(cls.folder / "Spiele für 蟹")
        cls.game = cls.folder / "Spiele für 蟹/Skitterpool/skitterpool.exe"
        cls.environment = os.environ | {
            "WINEPREFIX": str(cls.folder / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "SDL_AUDIODRIVER": "dummy"}
        screen = cls.start("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24").stdout
        assert screen
        cls.environment["DISPLAY"] = f":{int(screen.readline())}"
        cls.start("openbox")
        (cls.folder / "wine").mkdir()
        cls.start("wineserver", "--foreground", "--persistent")  # of this prefix alone
        cls.start("wineboot", "--init").wait(300)

    def command(self, *words: str | Path) -> subprocess.CompletedProcess[bytes]:
        return self.call("wine", self.game.with_suffix(".com"), *words)

    def open_window(self, *words: str) -> subprocess.Popen[bytes]:
        process = self.start("wine", self.game, *words, "--window", "320x400")
        wait_for("a window", lambda: self.call("xdotool", "getactivewindow", "getwindowname").stdout
                 == b"Skitterpool\n")
        return process

    def close_window(self, process: subprocess.Popen[bytes]) -> None:
        self.call("xdotool", "key", "alt+F4")
        self.assertEqual(process.wait(60), 0)

    def test_it_is_windowed_has_an_icon_and_needs_only_windows(self) -> None:
        heading = self.call("x86_64-w64-mingw32-objdump", "-p", self.game).stdout.decode()
        self.assertIn("(Windows GUI)", heading)
        self.assertLessEqual(set(re.findall(r"dll name: (\S+)\.dll", heading.lower())),
                             SYSTEM_LIBRARIES)
        self.assertIn(b"group_icon", self.call("wrestool", "--list", self.game).stdout)
        for name in "skitterpool", "libsdl2", "freetype", "harfbuzz", "mingw-w64-common":
            self.assertTrue((self.game.parent / f"licences/{name}.txt").is_file(), name)

    def test_golden_replays_end_as_on_linux(self) -> None:
        self.assertTrue(GOLDEN)
        for replay in GOLDEN:
            self.assertEqual(self.command("replay", "--verify", replay).stdout,
                             native("replay", "--verify", replay))

    def test_commands_take_any_letters_and_replace_only_when_told(self) -> None:
        mazes = self.folder / "пруды"
        mazes.mkdir()
        name = "пруды\\étang 蟹.txt"
        self.assertEqual(self.command("generate", "--seed", "1", "-o", name).returncode, 0)
        refusal = self.command("generate", "--seed", "2", "-o", name)
        self.assertEqual(refusal.returncode, 1)
        self.assertIn(f"{name}: error: the file exists".encode(), refusal.stderr)
        self.command("generate", "--seed", "3", "-o", name, "--force")
        self.assertEqual([(file.name, file.read_bytes()) for file in mazes.iterdir()],
                         [("étang 蟹.txt", native("generate", "--seed", "3"))])
        self.assertIn("étang 蟹.txt: ok".encode(), self.command("check", "пруды\\*.txt").stdout)
        self.command("render", name, "-o", "蟹.png")
        self.assertTrue((self.folder / "蟹.png").read_bytes().startswith(b"\x89PNG\r\n"))

    def user_text(self, pattern: str) -> str:
        files = self.folder.glob(f"wine/drive_c/users/*/AppData/Roaming/skitterpool/{pattern}")
        return "".join(file.read_text() for file in files)

    def press_mute_until(self, muted: str) -> None:
        """Wine drops a key that comes just as its window gains the focus."""
        def press_and_look() -> bool:
            self.call("xdotool", "key", "m", "sleep", "2")
            return f"muted: {muted}" in self.user_text("volume.txt")
        wait_for(f"muted: {muted}", press_and_look)

    def test_it_plays_saves_and_reopens(self) -> None:
        (self.folder / "shaft.txt").write_text(SHAFT)
        game = self.open_window("play", "shaft.txt", "--lives", "9", "--rules", "calm")
        self.press_mute_until("yes")
        self.call("xdotool", "keydown", "Up")
        wait_for("a pearl", lambda: "score:" in self.user_text("unfinished/[0-9]*.txt"))
        self.call("xdotool", "keyup", "Up")
        self.close_window(game)
        replay = self.user_text("replays/latest.txt")
        self.assertIn(f", calm, {score_of(replay.encode())},", self.user_text("scores.txt"))

        (self.folder / "again.txt").write_text(replay)
        game = self.open_window("replay", "again.txt")
        self.press_mute_until("no")
        self.close_window(game)
        self.assertEqual(list(self.folder.glob("wine/drive_c/users/**/.saving*")), [])


if __name__ == "__main__":
    unittest.main()
