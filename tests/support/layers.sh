#!/usr/bin/env bash
# Checks the shape of the source, from the top of the checkout.
#   layers.sh includes LAYER USED...   the layer includes no header of any layer but these
#   layers.sh circles NM LIBRARY...    no files of these libraries call each other in a circle
#   layers.sh names NM LIBRARY...      no name is defined twice: the linker would pick one silently
set -euo pipefail

includes() {
    local layer=$1 status=0 folder other
    for folder in include/*/; do
        other=$(basename "$folder")
        [[ " $* " == *" $other "* ]] && continue
        if grep -rnE "^# *include *[\"<](\.\./)*(src/|include/)?$other/" {src,include}/"$layer"; then
            echo "$layer may not use $other"
            status=1
        fi
    done
    return $status
}

# tsort fails on a circle, and names the files in it.
circles() {
    "$1" -APg "${@:2}" | awk '
        $3 == "U" { wants[$1, $2] = 1; next }
        { home[$2] = $1 }
        END {
            for (pair in wants) {
                split(pair, part, SUBSEP)
                if (part[2] in home)
                    print part[1], home[part[2]]
            }
        }' | tsort | grep -c .
}

names() {
    ! "$1" -Pg --defined-only "${@:2}" | awk '$2 ~ /^[TDRB]$/ && $1 !~ /^_/ { print $1 }' | sort |
        uniq -d | grep .
}

"$@"
