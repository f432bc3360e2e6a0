#!/bin/sh
# entries.sh FILE FOLDER: prints a C file that holds FILE's terminfo entries, for term/entry.h.
set -eu
# The tools that came with the library, since those of macOS are too old for direct colour.
PATH=$(eval "${PKG_CONFIG:-pkg-config}" --variable=prefix ncursesw)/bin:$PATH
mkdir -p "$2"
tic -x -o "$2" "$1"
echo '#include "term/entry.h"'
for name in basic indexed direct; do
    compiled=$(infocmp -A "$2" -x -0 -q -Q2 "spellweld-$name")
    echo "const char compiled_$name[] = \"$compiled\";"
done
