#!/bin/sh
# victory.sh PROGRAM: prints, step by step, the first run on normal that the built-in player wins.
set -eu
recording=$(mktemp)
trap 'rm -f "$recording"' EXIT
for seed in $(seq 100); do
    if echo 'auto run' | "$1" --seed "$seed" --replay - --record "$recording" | grep -q '"won"'; then
        echo '# A whole run, from the tournament to the ending, as the built-in player won it.'
        grep -v '^=' "$recording"
        echo 'expect outcome == won'
        exit
    fi
done
exit 1
