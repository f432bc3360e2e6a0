#!/bin/sh
# goals.sh PROGRAM FIRST-SEED RUNS SLACK [all]: prints each balance figure beside its goal, and fails
# if one is missed. SLACK widens the goals by that many points, or a stated part of it, for a sample
# too small to meet them exactly. The figures are those of battle, or with `all` of the whole game,
# in which each toll is played on a third of the seeds. Hard is played on at least 300.
set -eu
program=$1 seeds="$2..$(($2 + $3 - 1))" slack=$4 scope=${5:-battle}
reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT

sim() {
    name=$1
    shift
    "$program" sim --seeds "$seeds" --json "$@" | jq "{\"$name\": .}" >"$reports/$name"
}
for bot in random greedy careful skilled stalling; do sim $bot --bot $bot; done
for part in welds styles defence; do sim no_$part --without $part; done
sim story --bot greedy --difficulty story
# A cause's share is of the defeats alone, and a few dozen of those would say little.
(seeds="$2..$(($2 + ($3 > 300 ? $3 : 300) - 1))" && sim hard --difficulty hard)
if [ "$scope" = all ]; then
    for bot in waiting traveller; do sim $bot --bot $bot; done
    for part in drafting anvil stealth field fights; do sim no_$part --without $part; done
    sim any --party any
    seeds="$2..$(($2 + ($3 - 1) / 3))"
    for toll in $(seq 10); do sim "toll_$toll" --difficulty "toll-$toll"; done
fi

cat "$reports"/* | jq -rs --argjson slack "$slack" '
    def rate: 100 * .wins / .runs;
    def goal($what; $value; $low; $high; $give):
        [if $value >= $low - $give and $value <= $high + $give then "ok" else "MISSED" end,
         $what, ($value * 10 | round / 10), "\($low) to \($high)"] | @tsv;
    add | . as $all | (.skilled | rate) as $skilled |
    def lost_without($part):
        goal("points lost without \($part)"; $skilled - ($all["no_\($part)"] | rate); 10; 100; $slack);
    # One toll is a smaller step than the samples can show, so each is held to the last but one.
    def toll_rate($toll): $all["toll_\($toll)"] // $all.skilled | rate;
    # Each party lacks other tomes and suits other charms, so these are over all parties.
    def taken($kind):
        [$all.any[$kind][] | select(.offered > 0) | 100 * .taken / .offered] |
        goal("rarest of the \($kind), % of offers"; min; 1; 100; 0),
        goal("favourite of the \($kind), % of offers"; max; 0; 95; 0);
    def gained_by($vice):
        goal("points gained by \($vice)"; ($all[$vice] | rate) - $skilled; -100; 0; $slack);

    goal("random wins, %"; .random | rate; 0; 0; 0),
    goal("greedy wins, %"; .greedy | rate; 0; 10; $slack / 2),
    goal("careful wins, %"; .careful | rate; 20; 45; $slack),
    goal("skilled wins, %"; $skilled; 65; 85; $slack),
    goal("greedy wins on story, %"; .story | rate; 85; 100; $slack / 2),
    goal("skilled wins on hard, %"; .hard | rate; 25; 50; $slack),
    goal("stuck runs"; [.[].stuck] | add; 0; 0; 0),
    goal("median cost of a fight, % of life"; .skilled.ranks.ordinary.median_cost; 7; 15; $slack / 10),
    (.hard | ([.runs - .wins, 1] | max) as $defeats |
        goal("hard: defeats outside bosses, %"; 100 - 100 * .ranks.boss.lost / $defeats; 35; 100; $slack),
        goal("hard: defeats to one cause, %"; 100 * ([.deaths_by_cause[], 0] | max) / $defeats; 0; 30; $slack)),
    (.skilled |
        goal("fights in a winning run"; .fights_in_wins / ([.wins, 1] | max); 16; 24; $slack / 6),
        goal("median rounds"; .median_rounds; 3; 5; 0),
        goal("median rounds against a boss"; .median_boss_rounds; 6; 10; 0),
        (.welds | add as $welds |
            goal("commonest weld, % of welds"; 100 * ([.[]] | max) / $welds; 0; 20; $slack / 6),
            goal("rarest weld, % of welds"; 100 * ([.[]] | min) / $welds; 3; 100; $slack / 6)),
        (.styles | add as $casts | to_entries[] |
            goal("\(.key) style, % of casts"; 100 * .value / $casts; 8; 45; $slack / 6))),
    lost_without("welds", "styles", "defence"),
    goal("wins without defence, % of those with"; 100 * (.no_defence | rate) / $skilled; 0; 50; $slack),
    gained_by("stalling"),

    (select(.any) |
        gained_by("waiting"),
        lost_without("drafting", "anvil", "stealth", "field"),
        goal("points lost by avoiding fights"; $skilled - (.no_fights | rate); -10; 10; $slack),
        goal("traveller wins, %"; .traveller | rate; 0; 15; $slack),
        (range(1; 11) as $toll | goal("skilled wins on toll \($toll), %"; toll_rate($toll); 0;
            if $toll == 10 then 10 else toll_rate($toll - 2) | round end; $slack)),
        goal("charms that two winners share"; .skilled.shared_charms_in_100 / 100; 0; 2; 0),
        goal("sets that have won"; [.skilled.sets[] | select(.wins > 0)] | length; 6; 100; 0),
        goal("commonest forged pair, % of runs";
            .skilled | 100 * ([.forged[].runs] | max) / .runs; 0; 33; $slack),
        goal("gold left to a winner"; .skilled | .winners_gold / ([.wins, 1] | max); 0; 300; 0),
        taken("charms", "tomes", "ways"),
        goal("late casts of starting spells, %";
            .skilled | 100 * .late_starting_casts / ([.late_casts, 1] | max); 0; 50; $slack),
        (.any | . as $any | .runs_by_wizard | to_entries[] |
            goal("\(.key), points from the average";
                100 * $any.wins_by_wizard[.key] / .value - ($any | rate); -10; 10; $slack)))
' >"$reports/table"

awk -F '\t' '{ printf "%-7s %-40s %7s   goal %s\n", $1, $2, $3, $4 }' "$reports/table"
! grep -q '^MISSED' "$reports/table"
