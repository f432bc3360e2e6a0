#!/bin/sh
# Prints a C file that holds the given data files, for content/reader/source.h.
set -eu
echo '#include "content/reader/source.h"'
index=0
for file; do
    echo "static const unsigned char text_$index[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo 'const Source builtin_sources[] = {'
index=0
for file; do
    echo "{\"${file#data/}\", (const char *)text_$index, sizeof text_$index - 1, 0, \"data\"},"
    index=$((index + 1))
done
echo '};'
echo "const int builtin_source_count = $index;"
