"""The commands that every game has."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal

from rich.table import Table

from yardzee.cli.playing.hinting import draw_hint, question
from yardzee.cli.playing.kind import Kind, seated, sentence
from yardzee.cli.playing.rules_drawing import draw_rules
from yardzee.cli.playing.sitting import Sitting
from yardzee.cli.scorecard import print_scorecard
from yardzee.cli.terminal import Terminal
from yardzee.errors import BadInputError, IllegalMoveError
from yardzee.game.shapes import SharedPlayer
from yardzee.host.shapes import HostedView
from yardzee.rules.games import rulebook, rules_for

QUIT_WORDS = ("quit", "q", "exit", "bye")

_HELP = (
    ("undo, redo", "Take a move back, or restore it. Digital throws stay."),
    ("card, rules", "Show everyone's scores, or how to play."),
    ("skip", "Pass over a player, who makes up the turn later."),
    ("end game", "Finish now, with the scores as they are."),
    ("quit", "Stop for now. Every move is saved."),
)


class Commands:
    def __init__(self, sitting: Sitting, kind: Kind[Any, Any], terminal: Terminal) -> None:
        self._sitting, self._kind, self._terminal = sitting, kind, terminal

    @property
    def _view(self) -> HostedView:
        return self._sitting.view

    def obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if plain := self._without_arguments().get(line.lower()):
            plain()
        elif word.lower() == "hint":
            draw_hint(self._terminal, self._sitting.hint(question(rest)))
        elif word.lower() in ("correct", "fix"):
            self._correct(rest)
        elif self._view["finished"]:
            raise IllegalMoveError("The game is over. Type undo, correct or card, or press Enter.")
        elif (player := seated(self._view))["bot"]:
            if line.lower() not in ("", "go", "resume"):
                raise IllegalMoveError(f"It is {player['name']}'s turn.")
            self._sitting.send([{"move": "resume"}])
        elif moves := self._kind.moves_for(line.lower(), self._view):
            self._sitting.send(moves)
        else:
            self._terminal.print(self._kind.guide(self._view))

    def _without_arguments(self) -> dict[str, Callable[[], None]]:
        return {
            **dict.fromkeys(("help", "?", "h"), self._help),
            **dict.fromkeys(("card", "score", "scores"), lambda: print_scorecard(self._view)),
            **dict.fromkeys(("undo", "u"), lambda: self._retrace("undo", "Undone")),
            "redo": lambda: self._retrace("redo", "Redone"),
            "rules": self._rules,
            "skip": lambda: self._sitting.send([{"move": "skip"}]),
            "end game": lambda: self._sitting.send([{"move": "end"}]),
        }

    def _rules(self) -> None:
        draw_rules(self._terminal, rulebook(rules_for(self._view["game"], self._view["rules"])))

    def _help(self) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold", no_wrap=True)
        hints = [("hint", self._kind.hint_help)] if self._view["hints"] else []
        for row in (*self._kind.commands(self._view), *hints, *_HELP):
            table.add_row(*row)
        self._terminal.print(table)

    def _retrace(self, move: Literal["undo", "redo"], done: str) -> None:
        # With nothing to retrace, one move is sent all the same, for the game's own reason.
        step = self._sitting.retracing(move) or {"moves": 1, "text": "the last move"}
        self._sitting.send([{"move": move}] * step["moves"])
        self._sitting.catch_up()
        self._terminal.print(sentence(f"{done}: {step['text']}"), style="bold")

    def _correct(self, text: str) -> None:
        player, rest = self._whose(text)
        self._sitting.send([self._kind.correction(rest.lower(), player) | {"seat": player["seat"]}])

    def _whose(self, text: str) -> tuple[SharedPlayer, str]:
        """The player whom the text begins with, or else the only person, and the rest of it."""
        players: Sequence[SharedPlayer] = self._view["players"]
        for player in sorted(players, key=lambda player: -len(player["name"])):
            named = rf"{re.escape(player['name'])}(?:['’]s)?(?: (.*))?"
            if found := re.fullmatch(named, text, re.IGNORECASE):
                return player, found[1] or ""
        people = [player for player in players if not player["bot"]]
        if len(people) != 1:
            example = f"{players[0]['name']} {self._kind.correction_example}"
            raise BadInputError(f"Say whose card, as in correct {example}.")
        return people[0], text
