#!/usr/bin/env python3
"""Plays Skitterpool through `simulate --step`. Its arguments go to that command."""
import json
import os
import subprocess
import sys
from typing import Any

Cell = tuple[int, ...]
Exits = dict[Cell, dict[Cell, str]]
STEPS = (("up", 0, -1), ("left", -1, 0), ("down", 0, 1), ("right", 1, 0))


def read_maze(maze: Any) -> tuple[Exits, set[Cell]]:
    """The ways out of each cell, and the cells with something to gather."""
    exits: Exits
    exits = {(x, y): {(x + dx, y + dy): name for bit, (name, dx, dy) in enumerate(STEPS)
                      if int(digit, 16) >> bit & 1}
             for y, row in enumerate(maze["ways"]) for x, digit in enumerate(row)}
    for mouth in maze["tunnels"]:
        exits[tuple(mouth["cell"])][tuple(mouth["to"])] = mouth["dir"]
    return exits, {(x, y) for x, y in maze["pearl_cells"] + maze["conches"]}


def decide(here: Cell, hunters: set[Cell], exits: Exits, wanted: set[Cell]) -> str:
    """Heads for the nearest thing that it wants, by a way that keeps clear of the hunters."""
    danger = set(hunters)
    for _ in range(2):
        danger.update([beside for cell in danger for beside in exits.get(cell, ())])
    queue = [(cell, way) for cell, way in exits[here].items() if cell not in danger]
    seen = danger | {here}
    press = "+blow" if here in danger else ""
    for cell, way in queue:
        if cell in wanted:
            return way + press
        if cell not in seen:
            seen.add(cell)
            queue += [(beyond, way) for beyond in exits[cell] if beyond not in seen]
    return (queue[-1][1] if queue else "none") + press


if hasattr(os, "sched_setaffinity"):  # the two take turns, which is quickest on one core
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[os.getpid() % len(cores)]])
command = ["skitterpool", "simulate", "--step", *sys.argv[1:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
    assert game.stdin and game.stdout
    for line in open(game.stdout.fileno(), encoding="utf-8", closefd=False):
        told = json.loads(line)
        if "cells" in told or "maze" in told:  # a game begins, or a level with a new maze
            exits, items = read_maze(told.get("maze", told))
            wanted, last_sight = set(items), None
        if "hash" in told:  # a game's summary
            print(line, end="")
        elif "tick" in told:
            wanted -= {(x, y) for x, y in told["taken"]}
            wanted |= items & {(x, y) for x, y in told["laid"]}
            sight = (tuple(told["crab"]["cell"]),
                     {tuple(hunter["cell"]) for hunter in told["hunters"] if hunter["dangerous"]})
            if sight != last_sight or told["taken"] or told["laid"]:  # or else its choice stands
                action, last_sight = decide(*sight, exits, wanted), sight
            game.stdin.write(f"{action} 2\n".encode())
sys.exit(game.returncode)
