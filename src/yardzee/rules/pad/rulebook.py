"""How the pad is kept, and the rules of the small game that it is kept for."""

from yardzee.rules.pad.rules import PadRules
from yardzee.rules.rulebook import IN_THE_YARD, Passage, Rulebook
from yardzee.words import joined, say, say_count


def pad_rulebook(rules: PadRules) -> Rulebook:
    any_game = say("Play any game, and write each turn's points. They can be less than 0.")
    small = rules.small_game
    opening = (
        (Passage(say("Your turn"), small.turn), Passage(say("The score"), small.on_the_pad))
        if small
        else (Passage(say("The score"), any_game),)
    )
    closing = (Passage(say("The end"), how_it_ends(rules)), IN_THE_YARD)
    return Rulebook(rules.title, rules.in_brief, opening, (), closing, "")


def how_it_ends(rules: PadRules) -> str:
    rounds, target = rules.turns, rules.target
    return joined(
        [
            say_count("Play {count} round.", "Play {count} rounds.", rounds) if rounds else "",
            say("Once someone reaches {target:,}, finish that round and stop.", target=target)
            if target
            else "",
            "" if rounds or target else say("End the game when you like."),
            say("The lowest total wins.") if rules.lowest_wins else say("The highest total wins."),
        ]
    )
