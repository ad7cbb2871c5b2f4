import pytest

from yardzee.errors import BadInputError
from yardzee.workshop.pips import read_face


@pytest.mark.parametrize(
    ("size", "grid", "bit"),
    [
        ("4x4", "7/8 in", "5/8 in"),
        ("1in", "1/4 in", "3/16 in"),
        ("6x6", "1 3/8 in", "1 in"),
        ("7in", "1 3/4 in", "1 1/4 in"),
        ("90mm", "22.5 mm", "16 mm"),
    ],
)
def test_pips_scale_to_a_real_bit(size, grid, bit):
    face = read_face(size)
    assert (str(face.grid), str(face.bit)) == (grid, bit)


def test_the_usual_bit_fits_every_size():
    for text in [*(f"{mm}mm" for mm in range(26, 178)), *(f"{n}/16in" for n in range(16, 113))]:
        face = read_face(text)
        assert face.bit < face.grid


def test_each_face_has_its_pips_and_looks_the_same_upside_down():
    face = read_face()
    for value in range(1, 7):
        centres = set(face.centres(value))
        assert len(centres) == value
        assert centres == {(face.size.mm - x, face.size.mm - y) for x, y in centres}


def test_the_bit_can_be_set():
    assert str(read_face("3.5in", "22mm").bit) == "22 mm"


@pytest.mark.parametrize(
    ("bit", "cause"),
    [("7/8in", "touch each other on"), ("2in", "the edge"), ("0mm", "too small"), ("5", "no unit")],
)
def test_refusals(bit, cause):
    with pytest.raises(BadInputError, match=cause):
        read_face("3.5in", bit)
