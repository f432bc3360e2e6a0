#!/bin/sh
# Explores, evades stalkers, and gives the order that does most damage.
# Usage: sh bot.sh --seed 42 [OPTION]...
folder=$(mktemp -d) && mkfifo "$folder/commands" || exit
trap 'rm -r "$folder"' EXIT

# From an observation to a command. The summary goes to standard error.
choose='
  def damage: [.effects[] | select(.damage and .unit <= "9")
               | .chance * .hits * .damage[0]] | add;
  def try_to($wishes): first($wishes[] as $wish
                             | .legal[] | select(. == $wish));
  def cures: .party.wizards[] | select(.life < .max_life / 2)
    | "heallight", "use " + .id + " tonic";
  def tricks: .map | (select(.hunted) | "lightsoff"), .throws[].command;
  def goal: if .map.has_key then "travel door" else "travel key" end;
  if .type == "summary" then halt_error(0)
  elif .battle then .battle.options | max_by(damage).command
  elif .choice then try_to(["choose 1", "leave"])
  elif .map then try_to([tricks, cures, goal,
                         "explore", "attack", "retreat", "wait"])
  else empty end'

spellweld --replay - --json "$@" <"$folder/commands" |
    jq --unbuffered --raw-output "$choose" 2>&1 >"$folder/commands"
