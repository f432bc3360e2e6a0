#!/bin/sh
# dist.sh NAME FOLDER: packs the sources as FOLDER/NAME.tar.gz, the same bytes for the same commit.
set -eu
name=$1
tarball=$2/$name.tar.gz
mkdir -p "$2"

if [ -e .git ]; then
    sources() { git ls-files; }
    changed=$(git log -1 --format=%ct)
else
    sources() {
        find . \( -path ./build -o -path ./spellweld -o -path './saves/spellweld.db*' \) -prune \
            -o -type f -print | cut -c3-
    }
    changed=$(date -r Makefile +%s)
fi

sources >"$tarball.list"
LC_ALL=C sort "$tarball.list" | tar --create --file "$tarball" --use-compress-program 'gzip -9n' \
    --transform "s,^,$name/," --owner 0 --group 0 --numeric-owner --mode u+w,go=u-w \
    --mtime "@${SOURCE_DATE_EPOCH:-$changed}" --files-from -
rm "$tarball.list"
echo "$tarball"
