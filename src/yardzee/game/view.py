"""The view: everything that a page needs to draw a game."""

from dataclasses import replace
from itertools import islice

from yardzee.game import farkle_view, five_dice_view
from yardzee.game.fields import Json
from yardzee.game.game import Game, Step, steps_to
from yardzee.game.moves import Roll, Take
from yardzee.game.news import latest_news, next_redo, next_undo
from yardzee.game.position import NO_LIMIT, Position, Seat

_TURNS_AHEAD = 24

_PARTS = {"five-dice": five_dice_view, "farkle": farkle_view}


def view_of(game: Game) -> Json:
    """What the game looks like now, ready for `json.dump`."""
    position, rules = game.position, game.rules
    parts = _PARTS[rules.kind]
    upcoming = _upcoming(position)
    so_far = {"moves": list(map(as_entered, steps_to(position.turn, game.steps)))}
    return {
        "game": rules.game,
        "title": rules.title,
        "kind": rules.kind,
        "rules": rules.switches,
        "summary": rules.summary,
        "started": game.started,
        "hints": game.hints,
        "finished": position.finished,
        "ended_early": position.ended_early,
        "round": position.round,
        "rounds": position.last_round or rules.turns,
        "layout": parts.layout(rules),
        "players": [
            {
                **seat.player.to_json(),
                "seat": seat.number,
                "left": seat.left,
                "turns": seat.card.turns,
                "gaps": list(seat.gaps),
                "turn_limit": _turn_limit(position, seat),
                "total": seat.card.total,
                "place": place,
                "gave_up": position.gave_up(seat),
                **parts.player(seat),
            }
            for seat, place in zip(position.seats, position.places, strict=True)
        ],
        "turn": {**upcoming[0], **parts.turn(position), **so_far} if upcoming else None,
        "upcoming": upcoming,
        "bot_waiting": game.bot_waiting,
        "undo": next_undo(game),
        "redo": next_redo(game),
        "last_throw": _last_throw(game),
        "news": latest_news(game),
    }


def scoring_of(game: Game) -> Json:
    """Too large to send with every view, and the same for all of them."""
    scoring: Json = _PARTS[game.rules.kind].scoring(game.rules)
    return scoring


def _turn_limit(position: Position, seat: Seat) -> int | None:
    limit = position.turn_limit(seat)
    return None if limit == NO_LIMIT else limit


def as_entered(step: Step) -> Json:
    """A move of a turn as a phone holds it. Taken dice are named, since an offer can change."""
    move = replace(step.move, seat=None, at=None).to_json()
    taken = step.before.dice_to_take if isinstance(step.move, Take) else None
    return {**move, "dice": list(taken)} if taken else move


def _last_throw(game: Game) -> list[int] | None:
    """Dice that ended a turn by themselves, which no view would otherwise show."""
    step = game.steps[-1] if game.steps else None
    return list(step.move.dice) if step and step.ends_turn and isinstance(step.move, Roll) else None


def _upcoming(position: Position) -> list[Json]:
    """A `key` names one moment of one turn, so that a waiting move can tell if it still applies."""
    turns: list[Json] = []
    for place, round_, taken in islice(position.upcoming(), _TURNS_AHEAD):
        seat = position.seats[place].number
        # Farkle's last round gives one turn, however many were missed.
        due = min(round_, position.turn_limit(position.seats[place]))
        throws = position.turn.throws if position.turn and not turns else 0
        turns.append(
            {
                "seat": seat,
                "round": round_,
                "key": f"{seat}.{taken}.{throws}",
                "behind": max(0, due - 1 - taken),
            }
        )
    return turns


def summary_of(game: Game) -> Json:
    """The little that a list of games shows."""
    position = game.position
    return {
        "id": game.id,
        "game": game.rules.game,
        "title": game.rules.title,
        "summary": game.rules.summary,
        "started": game.started,
        "finished": position.finished,
        "ended_early": position.ended_early,
        "round": position.round,
        "bot_is_up": game.bot_is_up,
        "players": [
            {"name": seat.name, "total": seat.card.total, "place": place}
            for seat, place in zip(position.seats, position.places, strict=True)
        ],
    }
