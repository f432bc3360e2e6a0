#!/bin/sh
# builds.sh PROGRAM FOLDER: writes, step by step, the first run on normal that the built-in player
# wins with each of several builds.
set -eu
program=$1
folder=$2
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# find_run NAME PARTY PATTERN TITLE: a line of its morgue, or its last scene, must match. Each
# search goes on from the last one's seed, so that no two runs are dealt the same.
seed=0
find_run() {
    for seed in $(seq $((seed + 1)) $((seed + 400))); do
        echo 'auto run' | "$program" --seed "$seed" --party "$2" --replay - --record "$work/run.swr" |
            grep -q '"won"' || continue
        "$program" export "$work/run.swr" --format morgue | sed '/^Spells cast most/,$d' >"$work/morgue"
        grep '^= event scene-opened' "$work/run.swr" | tail -n 1 | cat - "$work/morgue" |
            grep -qE "$3" || continue
        {
            printf '# %s\n#\n' "$4"
            sed -n '/^The party/,/^$/{/./s/^/# /p;}' "$work/morgue"
            grep -v '^=' "$work/run.swr"
            echo 'expect outcome == won'
        } >"$folder/$1.txt"
        return
    done
    echo "no seed was won with $1" >&2
    return 1
}

find_run burning ilsa,wren,sable '^  Sets +Wildfire$' 'A win by setting everything alight.'
find_run familiars pell,wren,ilsa '^  Sets +Menagerie$' 'A win in which the familiars do the work.'
find_run thorns ilsa,bram,oru '^  Sets +Briar Patch$' 'A win by being unpleasant to hit.'
find_run quiet-ending oru,sable,bram 'scene=lullaby' 'A win that puts the Hush to sleep.'
