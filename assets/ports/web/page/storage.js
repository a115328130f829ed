// Mirrors the user's folder in localStorage, a key for each file. That store is written at once, so
// a save is as whole and as lasting as on a desktop, and a failure reaches the game as an error.

const FOLDER = "/libsdl/skitterpool/"; // SDL_GetPrefPath()'s
const PREFIX = "skitterpool/";
const EACCES = 2, ENOSPC = 51;

// Bytes are kept one to a character, as a file need not be good UTF-8.
export const bytesToText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
export const textToBytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

const keyOf = (path) => PREFIX + path.slice(FOLDER.length);
const isKept = (path) => path.startsWith(FOLDER) && !path.includes("/.");

// Every save ends in a rename, but for the log of a game under way, which grows by writes.
// Screenshots would soon fill the store, so they go to `download`.
export function keepFiles(FS, download) {
  const { rename, unlink, write } = FS;

  function load(key, text) {
    if (!key?.startsWith(PREFIX)) return;
    const path = FOLDER + key.slice(PREFIX.length);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (FS.analyzePath(path).exists) unlink(path);
    if (text !== null) FS.writeFile(path, textToBytes(text));
  }

  function store(path, bytes) {
    try {
      if (bytes) localStorage.setItem(keyOf(path), bytesToText(bytes));
      else localStorage.removeItem(keyOf(path));
    } catch (error) {
      throw new FS.ErrnoError(error.name === "QuotaExceededError" ? ENOSPC : EACCES);
    }
  }

  const filesIn = (path) => !FS.isDir(FS.stat(path).mode) ? [path] :
    FS.readdir(path).filter((name) => !name.startsWith(".")).flatMap((name) => filesIn(`${path}/${name}`));

  FS.rename = (from, to) => {
    const files = filesIn(from);
    for (const file of files) {
      const moved = to + file.slice(from.length);
      if (moved.startsWith(`${FOLDER}screenshots/`)) download(moved.split("/").pop(), FS.readFile(file));
      else if (isKept(moved)) store(moved, FS.readFile(file));
    }
    rename(from, to);
    for (const file of files.filter(isKept)) store(file, null);
  };
  FS.write = (stream, ...rest) => {
    const count = write(stream, ...rest);
    if (stream.isAppend && isKept(stream.path)) store(stream.path, FS.readFile(stream.path));
    return count;
  };
  FS.unlink = (path) => {
    unlink(path);
    if (isKept(path)) store(path, null);
  };

  addEventListener("storage", (event) => load(event.key, event.newValue)); // from another tab
  try {
    for (const [key, text] of Object.entries(localStorage)) load(key, text);
  } catch (error) {
    if (error.name !== "SecurityError") throw error; // storage is forbidden, as each save will say
  }
}
