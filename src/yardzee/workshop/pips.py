"""Where the pips go on a face, and how big they are."""

from dataclasses import dataclass
from fractions import Fraction

from yardzee.errors import BadInputError, quoted
from yardzee.words import filled, joined, say
from yardzee.workshop.lengths import Length, inches, read_length, read_size

# Columns and rows count from the top left corner, in quarters of the face.
GRID_PLACES = {
    1: ((2, 2),),
    2: ((3, 1), (1, 3)),
    3: ((3, 1), (2, 2), (1, 3)),
    4: ((1, 1), (3, 1), (1, 3), (3, 3)),
    5: ((1, 1), (3, 1), (2, 2), (1, 3), (3, 3)),
    6: ((1, 1), (3, 1), (1, 2), (3, 2), (1, 3), (3, 3)),
}
PIP_TO_FACE = Fraction(5, 8) / Fraction(7, 2)
SMALLEST_PIP = Length(Fraction(1), metric=True)

# The sizes in ordinary sets of brad-point and Forstner bits.
INCH_BITS = tuple(
    inches(Fraction(sixteenths, 16))
    for sixteenths in (2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24)
)
METRIC_BITS = tuple(
    Length(Fraction(mm), metric=True)
    for mm in (3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 18, 20, 22, 25, 28, 30, 32, 35, 40)
)


@dataclass(frozen=True)
class Face:
    """The side of a die and the diameter of its pips."""

    size: Length
    bit: Length

    @property
    def grid(self) -> Length:
        """From an edge to the nearest pip's centre, and from one row of pips to the next."""
        return Length(self.size.mm / 4, self.size.metric)

    @property
    def depth(self) -> Length:
        """How deep to drill a pip."""
        return Length(Fraction(3), metric=True) if self.size.metric else inches(Fraction(1, 8))

    def centres(self, value: int) -> list[tuple[Fraction, Fraction]]:
        """The pips of one face, in millimetres right of and below its top left corner."""
        return [(column * self.grid.mm, row * self.grid.mm) for column, row in GRID_PLACES[value]]


def read_face(size: str | Length = "3.5in", bit: str | None = None) -> Face:
    """The face of a die of this size. Without `bit`, its pips suit a bit that shops sell."""
    side = read_size(size) if isinstance(size, str) else size
    usual = Face(side, _usual_bit(side))
    if bit is None or not bit.strip():
        return usual
    face = Face(side, read_length(bit, say("The bit {typed}")))
    if face.bit < SMALLEST_PIP:
        raise BadInputError(
            say(
                "The bit {typed} is too small to make a pip. Choose one of at least {smallest}, "
                "such as {usual}.",
                typed=quoted(bit),
                smallest=SMALLEST_PIP.spelled,
                usual=usual.bit.spelled,
            )
        )
    if face.bit >= face.grid:
        # The rows of the six meet long before any pip reaches the edge.
        trouble = (
            say("Pips of {bit} would touch each other and the edge on a {size} die.")
            if face.bit.mm >= side.mm / 2
            else say("Pips of {bit} would touch each other on a {size} die.")
        )
        cure = say(
            "Choose a bit under {limit}, such as {usual}.",
            limit=face.grid.spelled,
            usual=usual.bit.spelled,
        )
        raise BadInputError(
            joined([filled(trouble, bit=face.bit.spelled, size=side.spelled), cure])
        )
    return face


def _usual_bit(size: Length) -> Length:
    bits = METRIC_BITS if size.metric else INCH_BITS
    return min(bits, key=lambda bit: abs(bit.mm - size.mm * PIP_TO_FACE))
