#!/bin/sh
# Explores, makes for the door, and gives the order that does most damage.
# Usage: sh bot.sh --seed 42 [OPTION]...
folder=$(mktemp -d) && mkfifo "$folder/commands" || exit
trap 'rm -r "$folder"' EXIT

# From an observation to a command. The summary goes to standard error.
choose='
  def damage: [.effects[] | select(.damage and .unit <= "9")
               | .chance * .hits * .damage[0]] | add;
  def try_to($wishes): first($wishes[] as $wish
                             | .legal[] | select(. == $wish));
  if .type == "summary" then halt_error(0)
  elif .battle then .battle.options | max_by(damage).command
  elif .choice then try_to(["choose 1", "leave"])
  elif .map.has_key then try_to(["travel door", "explore", "attack", "wait"])
  elif .map then try_to(["travel key", "explore", "attack", "wait"])
  else empty end'

spellweld --replay - --json "$@" <"$folder/commands" |
    jq --unbuffered --raw-output "$choose" 2>&1 >"$folder/commands"
