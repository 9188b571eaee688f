#!/usr/bin/env bash
# Makes the Debian packages, unpacks them far from the checkout, and uses what is in them: debian.sh SOURCE BUILD
set -euo pipefail
source=$1 build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "FAIL: $*" >&2; exit 1; }

cpack --config "$build/CPackConfig.cmake" -B made -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd
program=$(echo made/tidepool_*.deb)
dpkg-deb --extract "$program" program
dpkg-deb --extract made/libtidepool-dev_*.deb library
share=$work/program/usr/share

grep -qF "CPACK_PACKAGE_DIRECTORY \"$build/packages\"" "$build/CPackConfig.cmake" || fail "they go to another folder"
while read -r pattern; do
    compgen -G "made/${pattern#*./build/packages/}" >/dev/null || fail "the manual names no package in '$pattern'"
done < <(grep -rh '^sudo apt install' "$source"/{README.md,docs})

# What the packages hold.
for path in program/usr/share/{doc/tidepool/{copyright,changelog.gz,manual/README.md},man/man1/tidepool.1.gz} \
    program/usr/share/{bash-completion/completions/tidepool,zsh/vendor-completions/_tidepool} \
    program/usr/share/fish/vendor_completions.d/tidepool.fish \
    library/usr/{include/tidepool/ecs.h,share/doc/libtidepool-dev/{copyright,changelog.gz}}; do
    [[ -s $path ]] || fail "there is no $path"
done
while read -r linked; do
    [[ -e $share/doc/tidepool/${linked#../} ]] || fail "the manual leads to $linked, which is not installed"
done < <(grep -rhoE --include='*.md' '\.\./assets/[^)#]*' "$share/doc/tidepool/manual")
shared=$(find program library -type f -printf '%P\n' | sort | uniq -d)
[[ -z $shared ]] || fail "both packages hold $shared"
[[ $(file program/usr/bin/tidepool) == *", stripped"* ]] || fail "the program is not stripped"
[[ $(readelf -d program/usr/bin/tidepool) != *PATH* ]] || fail "the program has a library path of its own"
# A build with debug information keeps its paths in the static libraries.
! grep -rlF -e "$source/" -e "$build/" --exclude='*.a' program library || fail "these name the checkout"

# What is loaded at run time comes with something that the package depends on.
depends=" $(dpkg-deb --field "$program" Depends | tr ',' ' ') "
for loaded in qt6/plugins/{platforms/libq{xcb,offscreen},imageformats/libq{svg,jpeg}}.so \
    graphviz/libgvplugin_dot_layout.so. dri/swrast_dri.so /Inter-Regular. /DejaVuSansMono.ttf; do
    owner=$(dpkg-query --search "*$loaded*" | sed -n '1s/[:,].*//p')
    [[ $depends == *" $owner "* ]] || fail "$loaded is in $owner, which is not among:$depends"
done

# The desktop entry, its icon and its file types.
entry() { sed -n "s/^$1=//p" "$share/applications/tidepool.desktop"; }
complaints=$(desktop-file-validate "$share/applications/tidepool.desktop" 2>&1) || true
[[ -z $complaints ]] || fail "$complaints"
[[ -s $share/icons/hicolor/scalable/apps/$(entry Icon).svg ]] || fail "the entry's icon is missing"
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
for extension in tide tprefab tiderec; do
    type=$(sed -n "s/^[0-9]*:\(.*\):\*\.$extension$/\1/p" "$share/mime/globs2")
    [[ $type && ";$(entry MimeType)" == *";$type;"* ]] || fail "the entry does not open .$extension files"
done

# A new user makes a game, plays it, and opens one of its files as a file manager would.
mkdir -m 700 home
as_user() { env -i HOME="$work/home" XDG_RUNTIME_DIR="$work/home" PATH="$work/program/usr/bin:$PATH" LANG=C.UTF-8 "$@"; }
as_user tidepool new "home/my game"
as_user tidepool run "home/my game" --frames 10 --capture shot.png --record "home/my game/run.tiderec"
[[ $(file shot.png) == *"PNG image data, 960 x 540"* ]] || fail "the game was not drawn"
as_user tidepool schedule "home/my game" --svg graph.svg
grep -q Rock graph.svg || fail "the schedule was not drawn"

read -ra opener <<<"$(entry Exec)"
# The title comes from the game's settings, which compile only with the rest of its folder.
# shellcheck disable=SC2016
as_user xvfb-run --server-num=90 --auto-servernum --server-args="-screen 0 1280x1024x24 -noreset" bash -c '
    "${@:2}" &
    trap "kill $!; wait" EXIT
    window=$(timeout 120 xdotool search --sync --onlyvisible --limit 1 --name "^My Game") &&
        xdotool search --class "^$1\$" | grep -x "$window"
' - "$(entry StartupWMClass)" "${opener[@]/\%f/$work/home/my game/game.tide}" ||
    fail "no window of the entry's class showed the game"
