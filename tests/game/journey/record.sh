#!/usr/bin/env bash
# record.sh [BUILD]: records a three-shell replay for each pool of the journey that lacks one, as
# after a change to the pool or to the `wild` rules. BUILD is a configured build folder.
# If the bot finds none for a pool, ease its par or its feat.
set -euo pipefail
cd "$(dirname "$0")/../../.."
build=${1:-build}

cmake --build "$build" --target three_shells >/dev/null
status=0
for maze in levels/journey/*/*.txt; do
    pool=${maze#levels/journey/}
    replay=tests/game/journey/${pool%.txt}.replay
    mkdir -p "$(dirname "$replay")"
    "$build/tests/three_shells" "$maze" "$replay" || status=1
done
exit "$status"
