"""Writes assets/sprites/NAME-FRAME.svg."""

from pathlib import Path

import crab
import hunters
import items
from svg import document


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "sprites"
    folder.mkdir(exist_ok=True)
    for name, frames in (crab.sprites() | hunters.sprites() | items.sprites()).items():
        for index, frame in enumerate(frames):
            (folder / f"{name}-{index}.svg").write_bytes(document(frame).encode())


if __name__ == "__main__":
    main()
