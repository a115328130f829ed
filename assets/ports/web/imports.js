// What src/platform/system_browser.c calls. `Module.page` is given by page/main.js.
mergeInto(LibraryManager.library, {
  page_download: function (name, bytes, size) {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  page_copy_link: function (bytes, size) {
    Module.page.copyLink(HEAPU8.slice(bytes, bytes + size));
  },
  page_is_handheld: function () {
    return matchMedia("(pointer: coarse)").matches;
  },
  page_take_turns__deps: ["$autoResumeAudioContext", "$dynCall"], // SDL's sound uses them unasked
  page_take_turns: function (run) {
    Module.page.takeTurns(function () {
      return Module._browser_turn(run);
    });
  },
  page_lock: function (descriptor) {
    var stream = FS.getStream(descriptor);
    stream.holdsLock = !FS.streams.some(function (other) {
      return other && other.holdsLock && other.node === stream.node;
    });
    return stream.holdsLock;
  },
});
