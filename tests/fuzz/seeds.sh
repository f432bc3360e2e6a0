#!/bin/sh
# Usage: seeds.sh PROGRAM FOLDER. Fills FOLDER/{script,recording,data} with small, valid inputs.
set -eu
program=$1
mkdir -p "$2/script" "$2/recording" "$2/data"
run=$2/run.swr

for start in town gut voralnor; do
    printf 'seed 42\nstart %s\nauto run\n' $start | "$program" --replay - --record "$run" >/dev/null
    grep -v '^=' "$run" | head -n 60 >"$2/script/$start"

    # Each keyframe becomes the beginning of a recording four turns long.
    awk -v name="$2/recording/$start" '
        !begun && !/^= keyframe/ { header = header $0 "\n"; next }
        /^= keyframe/ { begun = 1; close(file); file = name (++count); turn = 0; printf "%s", header >file }
        turn > 3 { next }
        /^= end/ { print "= end " turn++ >file; next }
        { print >file }' "$run"
done
rm "$run"
cp saves/*.txt "$2/script"

# Some blocks of each kind in the built-in data become mods that replace them.
find data -name '*.txt' | sort | xargs awk -v name="$2/data/block" '
    /^\[[a-z]+ [a-z0-9-]+\]/ { close(file); n = kinds[$1]++; file = n < 3 || n % 16 == 0 ? name (++count) : "" }
    file { print >file }'
