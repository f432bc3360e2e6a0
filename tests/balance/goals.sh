#!/bin/sh
# goals.sh PROGRAM FIRST-SEED RUNS SLACK: prints each balance figure beside its goal, and fails if
# one is missed. SLACK widens the goals for win rates and defeats by that many points, for a sample
# too small to meet them exactly.
set -eu
program=$1 seeds="$2..$(($2 + $3 - 1))" slack=$4
reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT

sim() {
    name=$1
    shift
    "$program" sim --seeds "$seeds" --json "$@" | jq "{\"$name\": .}" >"$reports/$name"
}
for bot in random greedy skilled waiting stalling; do sim $bot --bot $bot; done
for part in welds styles lights; do sim no_$part --without $part; done
sim story --bot greedy --difficulty story
sim hard --difficulty hard
sim any --party any

cat "$reports"/* | jq -rs --argjson slack "$slack" '
    def rate: 100 * .wins / .runs;
    def goal($what; $value; $low; $high; $give):
        [if $value >= $low - $give and $value <= $high + $give then "ok" else "MISSED" end,
         $what, ($value * 10 | round / 10), "\($low) to \($high)"] | @tsv;
    add | . as $all | (.skilled | rate) as $skilled |
    goal("random wins, %"; .random | rate; 0; 0; 0),
    goal("greedy wins, %"; .greedy | rate; 5; 25; $slack / 2),
    goal("skilled wins, %"; $skilled; 60; 85; $slack),
    goal("greedy wins on story, %"; .story | rate; 90; 100; 0),
    goal("skilled wins on hard, %"; .hard | rate; 20; 45; $slack),
    goal("stuck runs"; [.[].stuck] | add; 0; 0; 0),
    (.skilled.styles | add as $casts | to_entries[] |
        goal("\(.key) style, % of casts"; 100 * .value / $casts; 8; 45; $slack / 6)),
    goal("casts of the rarest spell or weld"; [.skilled.spells[]] | min; 1; 1000000; 0),
    goal("worst floor, % of greedy defeats";
        .greedy.deaths_by_floor | 100 * ([.[]] | max) / add; 0; 30; $slack),
    (("welds", "styles", "lights") as $part |
        goal("points lost without \($part)"; $skilled - ($all["no_\($part)"] | rate); 10; 100; $slack)),
    (.any | . as $any | .runs_by_wizard | to_entries[] |
        goal("\(.key), points from the average";
            100 * $any.wins_by_wizard[.key] / .value - ($any | rate); -12; 12; $slack)),
    goal("median rounds"; .skilled.median_rounds; 2; 4; 0),
    goal("median rounds against a boss"; .skilled.median_boss_rounds; 6; 10; 0),
    (("waiting", "stalling") as $vice |
        goal("points gained by \($vice)"; ($all[$vice] | rate) - $skilled; -100; 0; $slack))
' >"$reports/table"

awk -F '\t' '{ printf "%-7s %-36s %7s   goal %s\n", $1, $2, $3, $4 }' "$reports/table"
! grep -q '^MISSED' "$reports/table"
