#!/usr/bin/env python3
"""Plays a floor, searching each battle with mark and back.

Usage: python3 search.py --seed 42 --start mouth [OPTION]...
"""

import json
import subprocess
import sys
from typing import Any

State = dict[str, Any]


class Game:
    """Talks to spellweld, and adds up the changes that it reports."""

    def __init__(self, options: list[str]) -> None:
        command = ["spellweld", "--replay", "-", "--json", "--agent", *options]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.state: State = self.read()

    def read(self) -> State:
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            sys.exit(self.process.wait())
        answer: State = json.loads(line)
        return answer

    def send(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()
        for key, value in self.read().items():
            known = self.state.get(key)
            self.state[key] = {**known, **value} if known and isinstance(value, dict) else value


def worth(state: State) -> float:
    """The party's life against the enemies'; best of all is to have won."""
    life = sum(wizard["life"] for wizard in state["party"]["wizards"])
    if state["phase"] != "battle":
        return float(life and 1000 + life)
    return float(life - sum(enemy["life"] for enemy in state["battle"]["enemies"]))


def orders(state: State) -> list[str]:
    """All that the next wizard could do."""
    return [line for line in state["legal"] if line.split()[1:2] == [state["battle"]["next"]]]


def outcome(game: Game, order: str) -> float:
    """Tries an order from the mark, with the other wizards guarding."""
    this_round = game.state["battle"]["round"]
    game.send(order)
    while game.state["phase"] == "battle" and game.state["battle"]["round"] == this_round:
        game.send("guard " + game.state["battle"]["next"])
    value = worth(game.state)
    game.send("back 1")
    return value


def main() -> None:
    game = Game(sys.argv[1:])
    floor = game.state["floor"]
    while game.state["phase"] != "over" and game.state["floor"] == floor:
        if game.state["phase"] == "battle":
            game.send("mark 1")
            game.send(max(orders(game.state), key=lambda order: outcome(game, order)))
        else:
            game.send("auto 1")
    print(game.process.communicate()[0].decode(), end="")


main()
