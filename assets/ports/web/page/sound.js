// A browser lets sound start only at a press. SDL makes a new AudioContext whenever the game's sound
// wakes, which may be long after one, so it is given the same one each time.

export function shareSound(game) {
  const context = new AudioContext();
  const close = context.close.bind(context);
  context.close = () => {};
  game.SDL2 = {
    get audioContext() { return context; },
    set audioContext(_) {},
  };

  const follow = () => {
    // Either is refused if the game has ended meanwhile.
    (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  };
  for (const name of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"])
    addEventListener(name, follow, true);
  document.addEventListener("visibilitychange", follow);
  return { close };
}
