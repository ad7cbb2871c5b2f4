"""What the printed score pad says, and a player's turns on it."""

from yardzee.game.fields import Json
from yardzee.game.position import Position, Seat
from yardzee.kit.turns_card import running_totals, turns_card
from yardzee.rules.games import rulebook
from yardzee.rules.pad.rulebook import how_it_ends
from yardzee.rules.pad.rules import PadRules, Tallies
from yardzee.words import joined, say, say_count


def body(rules: PadRules, place_label: str | None, head_starts: bool) -> Json:
    rounds, target = rules.turns, rules.target
    goals = (
        rounds and say_count("{count} round", "{count} rounds", rounds),
        target and say("Play to {points:,}", points=target),
        rules.lowest_wins and say("Lowest wins"),
    )
    how = joined([*(passage.text for passage in rulebook(rules).opening), how_it_ends(rules)])
    shown = [goal for goal in goals if isinstance(goal, str)]
    return {**turns_card(shown, place_label, head_starts, rounds), "how": how}


def figures(position: Position, seat: Seat[Tallies]) -> Json:
    return running_totals(seat, seat.card.points)
