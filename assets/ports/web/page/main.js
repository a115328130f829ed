// Starts the game, gives it its turns, and passes it what happens to the page.
import { linkTo, readLink } from "./links.js";
import { shareSound } from "./sound.js";
import { keepFiles } from "./storage.js";

// More than any file that the game takes, so that it refuses what is cut here in its own words.
const MOST_BYTES = 4 << 20;

const [canvas, cover, message, button] =
  ["canvas", "cover", "message", "carry-on"].map((id) => document.getElementById(id));

function say(text, label, action) {
  message.textContent = text;
  button.textContent = label;
  button.onclick = action;
  cover.hidden = button.hidden = false;
  button.focus();
}

function startAgain() {
  history.replaceState(null, "", location.href.split("#")[0]);
  location.reload();
}

function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copyLink(bytes) {
  const link = await linkTo(bytes);
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    prompt("Copy this link:", link); // a page that is not on HTTPS has no clipboard
  }
}

function openFile(name, bytes) {
  const path = `/tmp/${name}`;
  game.FS.writeFile(path, bytes);
  game.ccall("browser_drop", null, ["string"], [path]);
}

async function openLink() {
  try {
    const bytes = await readLink(location.hash, MOST_BYTES);
    if (bytes) openFile("Shared maze.txt", bytes);
  } catch {
    say("The maze in this link is damaged. Perhaps the link was cut short.", "Carry on",
        () => { cover.hidden = true; });
  }
}

async function openDropped(event) {
  event.preventDefault();
  const file = event.dataTransfer.files[0];
  if (file) openFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
}

// SDL would swallow every key, these included.
function leaveToBrowser(event) {
  const reloads = event.key === "F5" || ((event.ctrlKey || event.metaKey) && /^[rl]$/i.test(event.key));
  if (reloads || event.key === "F11" || !cover.hidden) event.stopImmediatePropagation();
}

function takeTurns(turn) {
  let farewell = "Thank you for playing.";
  const frame = () => {
    try {
      if (turn()) return requestAnimationFrame(frame);
      say(farewell, "Play again", startAgain);
    } catch (error) {
      say(`The game has stopped: ${error.message}`, "Start again", startAgain);
    }
    sound.close();
  };
  const quit = () => {
    game._browser_quit();
    turn();
  };
  cover.hidden = true;
  requestAnimationFrame(frame);
  document.addEventListener("visibilitychange", turn); // a hidden page has no frames to pause in
  addEventListener("pagehide", quit);
  tabs.onmessage = () => {
    farewell = "The game has moved to another tab.";
    quit();
  };
  addEventListener("pageshow", (event) => event.persisted && startAgain());
  canvas.addEventListener("webglcontextlost", quit);
  addEventListener("hashchange", openLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", openDropped);
  openLink();
}

addEventListener("keydown", leaveToBrowser, true);
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("pointerdown", () => focus()); // for a page in a frame

const game = {
  canvas,
  arguments: location.hash === "#edit" ? ["edit"] : [],
  page: { download, copyLink, takeTurns },
  preRun: [() => keepFiles(game.FS, download)],
  printErr: (line) => {
    console.error(line);
    if (!cover.hidden) message.textContent = line;
  },
};
const sound = shareSound(game);

// No lock reaches across tabs, so an older one is asked to save and stop before this one starts.
const tabs = new BroadcastChannel("skitterpool");
tabs.postMessage("starting");
await new Promise((done) => setTimeout(done, 200));
Skitterpool(game).catch((error) =>
  say(`The game cannot start: ${error.message}`, "Try again", startAgain));
