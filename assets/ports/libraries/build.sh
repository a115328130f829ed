#!/bin/sh
# build.sh PORT: prints the folder that holds the port's libraries, and builds them first if need be.
# They come from the system's own source packages, and are kept under a hash of their recipe.
set -eu

here=$(dirname "$(readlink -f "$0")")
toolchain=$here/../$1/toolchain.cmake
recipe=$(cat "$here/build.sh" "$here/CMakeLists.txt" "$toolchain" /etc/os-release | sha256sum | cut -c-12)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/skitterpool/$1-$recipe

# apt gets a private list of sources, so the system's settings stay as they are.
fetch_sources() {
    mkdir -p lists/partial cache
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        case $list in *.list | *.sources) [ -f "$list" ] || continue ;; *) continue ;; esac
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"${list##*/}"
    done
    set -- -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD" \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache"
    apt-get "$@" update || true # another maker's list may have no sources
    for package in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype harfbuzz zlib libpng1.6; do
        apt-get "$@" source --download-only $package
        dpkg-source --extract "$package"_*.dsc $package
    done
}

if [ "${2:-}" = --now ]; then
    fetch_sources
    cmake -S "$here" -B build -G Ninja -DSOURCES="$PWD" -DCMAKE_TOOLCHAIN_FILE="$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix"
    cmake --build build --parallel "$(nproc)" --target install
    exec touch "$prefix/whole"
fi

mkdir -p "$prefix"
exec 9>"$prefix/lock"
flock 9
if [ ! -e "$prefix/whole" ]; then
    echo "Building the libraries in $prefix, which takes some minutes, once ..." >&2
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    (cd "$work" && "$here/build.sh" "$1" --now) >"$prefix/log" 2>&1 || {
        tail -n 40 "$prefix/log" >&2
        exit 1
    }
fi
echo "$prefix"
