"""build/web in Chromium, served on 127.0.0.1."""
import base64
import functools
import gzip
import http.server
import json
import threading
import unittest
import zlib
from pathlib import Path
from typing import Any

from chromium import Chromium, Tab
from port_support import BUILD, GOLDEN, SHAFT, native, scratch_folder, score_of, wait_for

WEB = BUILD / "web"
LATEST, VOLUME = "replays/latest.txt", "volume.txt"
FRAMES_TO_SCORE = 130  # the banner, and a few pearls

# A pad that a test can press, and an ear on what is played.
SPY = """
window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0,
  axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => window.isPlugged ? [pad] : [];
window.loudest = 0;
const connect = ScriptProcessorNode.prototype.connect;
ScriptProcessorNode.prototype.connect = function (to) {
  this.addEventListener("audioprocess", (event) =>
    loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0)));
  return connect.call(this, to);
};
"""

VERIFY = """(async (text) => {
  const said = [];
  const game = {arguments: ["replay", "--verify", "/tmp/it"], print: (line) => said.push(line),
                printErr: (line) => said.push(line), locateFile: (name) => "/" + name,
                preRun: [() => game.FS.writeFile("/tmp/it", text)]};
  await Skitterpool(game);
  return said.join("\\n");
})"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def fragment_of(text: str) -> str:
    return "#maze=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


class WebTest(unittest.TestCase):
    browser: Chromium
    folder: Path
    site: str

    @classmethod
    def setUpClass(cls) -> None:
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(WEB)))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.site = f"http://127.0.0.1:{server.server_port}"
        cls.folder = scratch_folder(cls)
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.browser.events.clear()
        self.new_tab()
        self.tab.call("Storage.clearDataForOrigin", origin=self.site, storageTypes="local_storage")

    def tearDown(self) -> None:
        self.leave()
        self.tab.close()
        for asked in self.browser.seen("Network.requestWillBeSent"):
            url = asked["request"]["url"].removeprefix("blob:")
            self.assertTrue(url.startswith((self.site + "/", "data:")), url)
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        entries = [logged["entry"] for logged in self.browser.seen("Log.entryAdded")]
        self.assertEqual([entry for entry in entries if entry["source"] == "security"], [])

    def new_tab(self) -> None:
        self.tab = Tab(self.browser)
        self.tab.resize(240, 320)
        self.tab.call("Page.addScriptToEvaluateOnNewDocument", source=SPY)

    def go(self, path: str) -> None:
        self.tab.call("Page.navigate", url=f"{self.site}/{path}")

    def leave(self) -> None:
        self.go("style.css")

    def open(self, fragment: str = "") -> None:
        self.go(fragment)
        self.tab.wait_until("window.cover?.hidden")
        self.tab.frames(10)

    def stored(self, name: str) -> bytes:
        text: str = self.tab.js(f"localStorage.getItem('skitterpool/{name}')") or ""
        return text.encode("latin-1")

    def score_on_leaving(self) -> int:
        self.tab.frames(FRAMES_TO_SCORE)
        self.leave()
        return score_of(wait_for("a replay", lambda: self.stored(LATEST)))

    def test_it_is_small_and_carries_its_licences(self) -> None:
        sent = [file.read_bytes() for file in WEB.iterdir() if file.is_file()]
        self.assertLess(sum(len(gzip.compress(file, 6)) for file in sent), 3_000_000)
        for name in "skitterpool", "libsdl2", "libsdl2-ttf", "freetype", "emscripten":
            self.assertTrue((WEB / f"licences/{name}.txt").is_file(), name)

    def test_golden_replays_end_as_on_the_desktop(self) -> None:
        self.leave()
        self.tab.js((WEB / "skitterpool.js").read_text())
        self.assertTrue(GOLDEN)
        for replay in GOLDEN:
            self.assertEqual(self.tab.js(f"{VERIFY}({json.dumps(replay.read_text())})"),
                             native("replay", "--verify", replay).decode().strip())

    def test_it_fills_the_window_at_any_size_and_density(self) -> None:
        self.open()
        for width, height, density in (300, 180, 1), (150, 310, 2), (200, 240, 1.5):
            self.tab.resize(width, height, density)
            self.tab.wait_until(f"canvas.width == {width * density} && "
                                f"canvas.height == {height * density}")

    def test_sound_starts_at_the_first_press(self) -> None:
        self.open()
        self.assertEqual(self.tab.js("loudest"), 0)
        self.tab.press("ArrowDown")
        self.tab.wait_until("loudest > 0.02")

    def test_keys_play_a_link_and_a_closed_tab_loses_nothing(self) -> None:
        self.open(fragment_of(SHAFT))
        self.tab.press("m")
        self.tab.key("ArrowUp", "keyDown")
        self.tab.frames(FRAMES_TO_SCORE)
        self.tab.call("Page.close")
        self.new_tab()
        self.open()
        replay = wait_for("a replay", lambda: self.stored(LATEST))
        self.assertIn("Étang".encode(), replay)
        self.assertGreater(score_of(replay), 0)
        for muted in b"no", b"yes":  # each press undoes what the last load read
            self.tab.press("m")
            self.assertIn(b"muted: " + muted, self.stored(VOLUME))
            self.leave()
            self.open()

    def test_a_tab_that_is_killed_loses_no_game(self) -> None:
        self.open(fragment_of(SHAFT))
        self.tab.key("ArrowUp", "keyDown")
        self.tab.frames(2 * FRAMES_TO_SCORE)
        self.tab.js("window.left = {...localStorage}; addEventListener('pagehide', () => "
                    "{ localStorage.clear(); Object.assign(localStorage, left); })")
        self.leave()
        self.assertEqual(self.stored(LATEST), b"")
        self.open()
        self.assertGreater(score_of(self.stored(LATEST)), 0)

    def test_the_editor_downloads_a_maze_and_links_to_it(self) -> None:
        downloads = self.folder / "downloads"
        self.browser.call("Browser.setDownloadBehavior", behavior="allow",
                          downloadPath=str(downloads))
        self.open("#edit")
        self.tab.js("navigator.clipboard.writeText = async (link) => window.copied = link;"
                    "const dataTransfer = new DataTransfer();"
                    f"dataTransfer.items.add(new File([{json.dumps(SHAFT)}], 'shaft.txt'));"
                    "dispatchEvent(new DragEvent('drop', {dataTransfer}))")
        self.tab.frames(10)
        self.tab.press("Escape", "End", "ArrowUp", "ArrowUp", "Enter")
        file = wait_for("a file", lambda: next(downloads.glob("*.txt"), None))
        self.assertEqual(file.read_text(), SHAFT)
        self.tab.press("Escape", "End", "ArrowUp", "Enter")
        self.tab.wait_until("window.copied")
        link = self.tab.js("copied")
        self.leave()
        self.open(link.removeprefix(self.site + "/"))
        self.tab.key("ArrowUp", "keyDown")
        self.assertGreater(self.score_on_leaving(), 0)

    def test_a_second_tab_takes_over_and_the_first_ones_game_is_kept(self) -> None:
        self.open(fragment_of(SHAFT))
        self.tab.key("ArrowUp", "keyDown")
        self.tab.frames(FRAMES_TO_SCORE)
        first = self.tab
        self.new_tab()
        self.open()
        self.assertGreater(score_of(wait_for("a replay", lambda: self.stored(LATEST))), 0)
        first.call("Page.bringToFront")
        first.wait_until("message.textContent.includes('another tab')")
        first.close()

    def test_a_moved_shore_stays_moved(self) -> None:
        self.leave()
        for name in "1-a/1.txt", "2-b/1.txt":
            self.tab.js(f"localStorage.setItem('skitterpool/mazes/coast/{name}', 'M**')")
        self.tab.js((WEB / "skitterpool.js").read_text())
        self.tab.js("""(async () => {
          const {FS} = await Skitterpool({noInitialRun: true, locateFile: (name) => "/" + name});
          (await import("/storage.js")).keepFiles(FS);
          FS.rename("/libsdl/skitterpool/mazes/coast/1-a", "/libsdl/skitterpool/mazes/coast/3-a");
        })()""")
        self.assertEqual(self.stored("mazes/coast/1-a/1.txt"), b"")
        self.assertEqual(self.stored("mazes/coast/3-a/1.txt"), b"M**")

    def test_a_pad_steers(self) -> None:
        self.open(fragment_of(SHAFT))
        self.tab.js("isPlugged = true; dispatchEvent("
                    "Object.assign(new Event('gamepadconnected'), {gamepad: pad}))")
        self.tab.frames()
        self.tab.js("pad.buttons[12] = {pressed: true, value: 1}; pad.timestamp++")
        self.assertGreater(self.score_on_leaving(), 0)

    def test_a_swipe_steers_and_a_button_blows(self) -> None:
        self.tab.resize(240, 320, mobile=True)
        self.open(fragment_of(SHAFT))
        self.tab.touch((120, 160), (120, 130), (120, 100))
        self.tab.frames(FRAMES_TO_SCORE)
        self.tab.touch((240 - 56, 320 - 56))
        self.leave()
        replay = wait_for("a replay", lambda: self.stored(LATEST))
        self.assertGreater(score_of(replay), 0)
        self.assertRegex(replay, rb"\ninput: .*\du!")

    def test_a_bad_link_is_refused_and_the_game_goes_on(self) -> None:
        self.go(fragment_of(SHAFT)[:-9])
        self.tab.wait_until("window.message?.textContent.includes('damaged')")
        for text in "<img src=x onerror=alert(1)>", SHAFT + " " * 50_000_000:
            self.leave()
            self.open(fragment_of(text))
            self.assertEqual(self.tab.js("document.images.length"), 1)
            self.tab.key("ArrowUp", "keyDown")
            self.tab.frames(30)
        self.leave()
        self.assertEqual(self.stored(LATEST), b"")


if __name__ == "__main__":
    unittest.main()
