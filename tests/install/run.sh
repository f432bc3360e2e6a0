#!/bin/sh
# run.sh VERSION BUILD: installs from the tarball, from a clone and from the package, each in a
# scratch folder, and plays what was installed.
set -eu
version=$1
build=$2
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
unset PREFIX DESTDIR MANPATH XDG_DATA_HOME SPELLWELD_SAVE_DIR
cd "$scratch"

fail() {
    echo "FAIL  $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && fail "$*"; }
}

# says TEXT COMMAND...
says() {
    text=$1
    shift
    quietly "$@"
    grep -qF -- "$text" "$scratch/log" || { cat "$scratch/log" >&2 && fail "$* never said $text"; }
}

is_empty() {
    [ -z "$(find "$1" ! -type d)" ] || fail "left behind: $(find "$1" ! -type d)"
}

# Uses what is installed under a prefix, as a new user with only PATH set would.
play() (
    HOME=$(mktemp -d "$scratch/home.XXXXXX")
    PATH=$1/bin:$PATH
    cd "$HOME"
    [ "$(command -v spellweld)" = "$1/bin/spellweld" ] || fail "no program under $1"
    echo 'auto 50' | says '"commands":50,' spellweld --seed 42 --replay - --headless --quiet
    echo 'wait 3' | quietly spellweld --plain --seed 42 --start mouth
    says '"turn":3,' spellweld runs --json
    for page in "$checkout"/man/*; do
        page=${page##*/}
        says "$1/share/man/man${page##*.}/$page" man -w "${page%.*}"
    done
    examples=$1/share/doc/spellweld/examples
    [ -x "$examples/bot.sh" ] || fail "no bot.sh under $1"
    quietly spellweld check "$examples/example-mod"
    says '"outcome":"won"' spellweld --replay "$examples/victory.txt" --headless --json --quiet
    says SYNOPSIS man spellweld
    says _spellweld bash -c '. "$1/share/bash-completion/completions/spellweld"; complete -p' - "$1"
)

# Builds and installs a copy of the sources, removes it, and plays. Optimising would triple the wait.
try_sources() {
    make="quietly $MAKE -C $1 CFLAGS=-O0"
    ls -A "$1" >before
    $make install DESTDIR="$scratch/staged" PREFIX=/opt/games
    [ -x staged/opt/games/bin/spellweld ] || fail "DESTDIR was not honoured"
    $make uninstall DESTDIR="$scratch/staged" PREFIX=/opt/games
    is_empty staged
    $make install dist PREFIX="$scratch/prefix of $1"
    tar -tf "$1/build/spellweld-$version.tar.gz" >"$1.files"
    $make clean
    ls -A "$1" | cmp -s - before || fail "make clean left something at the top level"
    rm -rf "$1"
    play "$scratch/prefix of $1"
}

tar -xf "$build/spellweld-$version.tar.gz"
mv "spellweld-$version" tarball
try_sources tarball
tar -tf "$build/spellweld-$version.tar.gz" | cmp -s - tarball.files ||
    fail "a tarball made from the tarball holds other files"
echo "ok    the tarball builds, installs, plays and uninstalls"

if [ -e "$checkout/.git" ]; then
    quietly git clone "file://$checkout" clone
    try_sources clone
    echo "ok    a clone builds, installs, plays and uninstalls"
else
    echo "skip  this is not a git checkout, so there is nothing to clone"
fi

quietly lintian --fail-on error "$build/spellweld_${version}_$(dpkg --print-architecture).deb"
echo "ok    lintian finds no error in the package"

# The scratch root is told what this machine has, so that dependencies are really checked.
mkdir -p root database/updates database/info
cp /var/lib/dpkg/status database
cp /var/lib/dpkg/info/format database/info
dpkg="quietly dpkg --instdir=root --admindir=database --log=dpkg.log --force-not-root"
dpkg="$dpkg --force-bad-path --path-include=*"
set -f
$dpkg --install "$build/spellweld_${version}_$(dpkg --print-architecture).deb"
says libsqlite3 dpkg-query --admindir=database --show --showformat '${Depends}' spellweld
(set +f && play "$scratch/root/usr")
$dpkg --purge spellweld
is_empty root
echo "ok    the package installs, plays and is removed"
