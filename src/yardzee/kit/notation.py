"""How numbers and lengths are written, for the templates that set them."""

from yardzee.words import say_as
from yardzee.workshop.lengths import FT, IN, MM

THOUSANDS_MARK = say_as("mark between thousands", ",")
UNITS = (IN, MM, FT)
