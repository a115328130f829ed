"""Writes assets/sprites/NAME-FRAME.svg."""

from pathlib import Path

import badges
import cells
import crab
import effects
import hunters
import items
import scenery
import shore_hunters
from svg import document

SHEETS = [badges.sprites, cells.sprites, crab.sprites, effects.sprites, hunters.sprites,
          items.sprites, scenery.sprites, shore_hunters.sprites]


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "sprites"
    folder.mkdir(exist_ok=True)
    for sheet in SHEETS:
        for name, frames in sheet().items():
            for index, frame in enumerate(frames):
                (folder / f"{name}-{index}.svg").write_bytes(document(frame).encode())


if __name__ == "__main__":
    main()
