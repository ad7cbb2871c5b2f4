"""Who sits in a seat."""

from dataclasses import dataclass

from yardzee.errors import BadInputError
from yardzee.game.fields import read_choice, read_id, read_name, read_object
from yardzee.game.shapes import PlayerJson
from yardzee.words import say

BOT_LEVELS = {
    "beginner": say("A child can beat it"),
    "casual": say("Plays like a decent adult"),
    "expert": say("Gets the best average there is"),
    "champion": say("An expert that plays to win"),
}
DICE_KINDS = ("real", "digital")


@dataclass(frozen=True)
class Player:
    name: str
    person: str | None = None
    bot: str | None = None
    dice: str = "real"

    @property
    def digital(self) -> bool:
        return self.dice == "digital"

    def to_json(self) -> PlayerJson:
        return {"name": self.name, "person": self.person, "bot": self.bot, "dice": self.dice}


def read_player(value: object) -> Player:
    """A name alone, or an object as a record holds it."""
    if isinstance(value, Player):
        value = value.to_json()
    if isinstance(value, str):
        return Player(read_name(value))
    data = read_object(value, say("A player"), ("name", "person", "bot", "dice"))
    if "name" not in data:
        raise BadInputError(say("A player needs a name."))
    bot, person, dice = data.get("bot"), data.get("person"), data.get("dice")
    player = Player(
        read_name(data["name"]),
        None if person is None else read_id(person, "person"),
        None if bot is None else read_choice(bot, "bot", BOT_LEVELS),
        read_choice(dice, "dice", DICE_KINDS) if dice is not None else DICE_KINDS[bot is not None],
    )
    if player.bot and not player.digital:
        raise BadInputError(say("{name} is a bot, and bots throw digital dice.", name=player.name))
    return player
