#!/bin/sh
# builds.sh PROGRAM FOLDER: writes, step by step, the first run on normal that the built-in player
# wins with each of several builds.
set -eu
program=$1
folder=$2
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# find_run NAME PARTY LEAST PATTERN TITLE: its charms and last scene must match so many times.
find_run() {
    for seed in $(seq 400); do
        echo 'auto run' | "$program" --seed "$seed" --party "$2" --replay - --record "$work/run.swr" |
            grep -q '"won"' || continue
        "$program" export "$work/run.swr" --format morgue | sed '/^Spells cast most/,$d' >"$work/morgue"
        grep '^= event scene-opened' "$work/run.swr" | tail -n 1 >"$work/ending"
        [ "$(grep -h -e '^  Charms' -e '^= event' "$work/morgue" "$work/ending" | grep -oE "$4" | wc -l)" -ge "$3" ] || continue
        {
            printf '# %s\n#\n' "$5"
            sed -n '/^The party/,/^$/{/./s/^/# /p;}' "$work/morgue"
            grep -v '^=' "$work/run.swr"
            echo 'expect outcome == won'
        } >"$folder/$1.txt"
        return
    done
    echo "no seed was won with $1" >&2
    return 1
}

find_run burning ilsa,wren,sable 2 'Hot Coal|Long Wick|Poker|Marshmallow|Pepper Pot|Rocket|Salamander|Tinderbox' \
    'A win by setting everything alight.'
find_run familiars pell,wren,ilsa 3 'Whistle|Saucer|Ball of Wool|Warm Pebble|Collar|Jam Jar' \
    'A win in which the familiars do the work.'
find_run thorns ilsa,bram,oru 3 'Bramble|Nettle|Burr|Hedgehog|Tortoise|Umbrella|Bear|Snowball' \
    'A win by being unpleasant to hit.'
find_run quiet-ending ilsa,bram,oru 1 'scene=lullaby' \
    'A win that puts the Hush to sleep.'
