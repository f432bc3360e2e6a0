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

# Finds the headings and sorts them now, so that starting the game need not look at any.
LC_ALL=C awk '
    FNR == 1 { source = sources++; offset = 0 }
    { offset += length($0) + 1 }
    in_picture { in_picture = $0 !~ /^[ \t]*"""[ \t]*$/; next }
    /^[ \t]*#/ { next }
    /:.*"""[ \t]*$/ { in_picture = 1; next }
    /^[ \t]*\[/ {
        gsub(/[][]/, " ")
        kind = tolower($1)
        name = tolower($2)
        if (seen[kind, name]++) {
            print FILENAME ":" FNR ": " kind " " name " is defined twice" | "cat >&2"
            exit 1
        }
        if (!(id = count[kind]++))
            kinds[++kind_count] = kind
        rows[kind] = rows[kind] sprintf("{%d, %d, %d, \"%s\"},\n", source, FNR, offset, name)
        names[kind, ++id] = name
        for (i = id; i > 1 && names[kind, order[kind, i - 1]] > name; i--)
            order[kind, i] = order[kind, i - 1]
        order[kind, i] = id
    }
    /^[ \t]*was[ \t]*:/ {
        sub(/#.*/, "")
        gsub(/[:,]/, " ")
        for (i = 2; i <= NF; i++)
            aliases[kind] = aliases[kind] sprintf("{\"%s\", %d}, ", $i, id)
    }
    END {
        for (k = 1; k <= kind_count; k++) {
            kind = kinds[k]
            printf "static const Heading headings_%d[] = {{0},\n%s};\n", k, rows[kind]
            printf "static const Alias aliases_%d[] = {%s{0}};\n", k, aliases[kind]
            printf "static const uint16_t by_name_%d[] = {", k
            for (i = 1; i <= count[kind]; i++)
                printf "%d,", order[kind, i]
            print "};"
        }
        print "const Headings builtin_headings[] = {"
        for (k = 1; k <= kind_count; k++)
            printf "{\"%s\", %d, headings_%d, by_name_%d, aliases_%d},\n",
                kinds[k], count[kinds[k]], k, k, k
        print "{0}};"
    }' "$@"
