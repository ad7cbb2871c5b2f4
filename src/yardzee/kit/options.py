"""The kit's options. This one declaration feeds both the commands and the Make page."""

from dataclasses import dataclass

PARTS = ("guide", "cutlist", "stencil", "label", "rules", "scorecard")
COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
PAPERS = ("letter", "a4")
LAYOUTS = ("players", "solo", "large")


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    help: str
    default: str = ""
    """Empty where it depends on the other options, or on the locale."""
    choices: tuple[str, ...] = ()
    repeats: bool = False


LUMBER_OPTIONS = (
    Option("sets", "Sets", "How many sets of dice to cut: one, or one for each bucket in a kit."),
    Option("dice", "Dice in a set", "How many dice in a set: five, or six for Farkle."),
    Option("size", "Die size", "The width of your post, such as 3.5in, 89mm or 4x4.", "3.5in"),
    Option("kerf", "Saw kerf", "The width of wood that one cut removes.", "1/8in"),
    Option("post", "Post length", "The length of one post, such as 8ft or 2.4m.", "8ft"),
)
KIT_OPTIONS = (
    Option("family", "Name on the label", "Each name gets a bucket's pack.", repeats=True),
    Option("color", "Colour", "The buckets take the colours in turn.", "green", COLORS, True),
    Option("only", "Parts", "Print just these parts.", "", PARTS, True),
    Option("paper", "Paper", "From your locale unless you say.", "", PAPERS),
    Option("link", "Link on the label", "Your pocket edition's https:// address, as a QR code."),
    Option("player", "Players", "Names for the scorecard's columns.", repeats=True),
    Option(
        "layout",
        "Scorecard",
        "A column for each player, one player over six games, or large print.",
        "players",
        LAYOUTS,
    ),
    Option("columns", "Columns", "Players on one scorecard, from 1 to 12.", "6"),
    Option(
        "bit", "Pip size", "A drill bit, such as 5/8in or 16mm. Scaled to the die unless you say."
    ),
    *LUMBER_OPTIONS,
)
