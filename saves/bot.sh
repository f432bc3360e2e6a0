#!/bin/sh
# A small Spellweld bot: it explores, makes for the door, welds when it can and otherwise casts
# whatever does the most damage. Usage: sh saves/bot.sh --seed 42 [OPTION]...
set -eu
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
mkfifo "$folder/commands"

# Turns each observation into a command. The summary ends the run, and goes to standard error.
choose='
  def damage: [.effects[] | select(.unit | test("^[0-9]")) | .chance * (.hits // 0) * (.damage[0] // 0)] | add;
  def first_legal($wishes): .legal as $legal | first($wishes[] | select(IN($legal[])));
  if .type == "summary" then halt_error(0)
  elif .phase == "battle" then .battle.options | max_by(damage).command
  elif .phase == "choice" then first_legal(["choose 1", "leave"])
  elif .phase == "map" and .map.has_key then first_legal(["travel door", "explore", "wait"])
  elif .phase == "map" then first_legal(["travel key", "explore", "wait"])
  else empty end'

spellweld --replay - --json "$@" <"$folder/commands" |
    jq --unbuffered --raw-output "$choose" 2>&1 >"$folder/commands"
