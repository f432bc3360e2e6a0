#!/bin/sh
# Prints the seed catalogue. A difference from expected.txt means that seeds now give other floors:
# if that is meant, raise the rules version and run, from the top of the checkout,
#   PATH=.:$PATH sh tests/cli/map_catalogue/print.sh > tests/cli/map_catalogue/expected.txt
set -eu
mod=$(dirname "$0")/mod
for floor in 70 71 72; do
    echo "floor $floor, seeds 1 and 2"
    spellweld map --data "$mod" --floor $floor --seed 1 --count 2
    for size in 20x15 72x19 200x100; do
        printf 'seeds 1 to 50 at %s: ' $size
        spellweld map --data "$mod" --floor $floor --seed 1 --count 50 --size $size | cksum
    done
    echo
done
