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

# Finds the headings now, so that starting the game need not read all of its data.
echo 'const Heading builtin_headings[] = {'
LC_ALL=C awk '
    FNR == 1 { source = sources++; offset = 0 }
    { offset += length($0) + 1 }
    in_picture { in_picture = $0 !~ /^[ \t]*"""[ \t]*$/; next }
    /^[ \t]*#/ { next }
    /:.*"""[ \t]*$/ { in_picture = 1; next }
    /^[ \t]*\[/ {
        gsub(/[][]/, " ")
        kind = $1
        printf "{\"%s\", false, %d, %d, %d, \"%s\"},\n", kind, source, FNR, offset, $2
    }
    /^[ \t]*was[ \t]*:/ {
        sub(/#.*/, "")
        gsub(/[:,]/, " ")
        for (i = 2; i <= NF; i++)
            printf "{\"%s\", true, %d, %d, 0, \"%s\"},\n", kind, source, FNR, $i
    }' "$@"
echo '{.line = 0}};'
