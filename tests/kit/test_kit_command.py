import io

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from yardzee.kit import fonts
from yardzee.kit.options import COLORS
from yardzee.kit.paper import paper_for


@pytest.fixture
def kit(cli, tmp_path):
    def make(*flags):
        result = cli("kit", "--out", tmp_path / "kit.pdf", *flags)
        assert (result.code, result.err) == (0, "")
        return (tmp_path / "kit.pdf").read_bytes()

    return make


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def picture(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB")


def test_the_kit_is_repeatable_unscaled_and_has_its_fonts_embedded(kit):
    pdf = kit("--family", "Иванов")
    assert pdf == kit("--family", "Иванов")
    reader = PdfReader(io.BytesIO(pdf))
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    used = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert used
    for font in used:
        descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        assert {"/FontFile2", "/FontFile3"} & set(descriptor)


def test_gifts_share_the_workshop_pages_and_get_a_pack_each(kit):
    flags = ["--family", "Lee", "--family", "Ortiz", "--game", "yardzee", "--game", "yahtzee"]
    marks = [mark.title for mark in PdfReader(io.BytesIO(kit(*flags))).outline]
    assert marks.count("Bucket label") == marks.count("Lid label") == 2
    assert len(texts(kit(*flags, "--only", "cutlist"))) == 1
    assert len(texts(kit(*flags, "--only", "rules", "--only", "scorecard"))) == 8


@pytest.mark.parametrize(
    "name", ["Wałęsa", "Nguyễn", "Иванов", "小明", '#panic("x") *b* $1$ <a> \\']
)
def test_a_name_prints_as_typed_on_both_labels(kit, name):
    pages = texts(kit("--only", "label", "--family", name))
    assert [name in page for page in pages] == [True, True]


def width_in_mm(kit, name):
    """Of the name as drawn, found by comparing the label with one that has only a dot."""
    labels = [picture(kit("--only", "label", "--family", family)) for family in (name, ".")]
    left, _, right, _ = ImageChops.difference(*labels).getbbox()
    return (right - left) / 72 * 25.4


@pytest.mark.parametrize(
    ("joined", "kept_apart"), [("محمد", "م\u200cح\u200cم\u200cد"), ("शर्मा", "शर्\u200cमा")]
)
def test_arabic_and_hindi_letters_join(kit, joined, kept_apart):
    assert abs(width_in_mm(kit, joined) - width_in_mm(kit, kept_apart)) > 1


def test_the_longest_name_stays_on_its_plate(kit):
    assert 150 < width_in_mm(kit, "W" * 40) < 190


def test_each_colour_is_its_own(kit):
    labels = [picture(kit("--only", "label", "--color", color)) for color in COLORS]
    assert len({label.getpixel((130, 130)) for label in labels}) == len(COLORS)


def test_a_character_with_no_font_is_named_with_its_cure(cli, tmp_path, monkeypatch):
    own = fonts._fonts.__wrapped__
    monkeypatch.setattr(fonts, "_FONT_PACKAGES", fonts._FONT_PACKAGES[:-1])
    monkeypatch.setattr(fonts, "_fonts", lambda with_system: own(False))
    message = cli("kit", "--out", tmp_path / "kit.pdf", "--family", "The 王 family").refusal
    assert "“王” (U+738B" in message
    assert "[cjk]" in message


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--color", "pinkish"], "pinkish"),
        (["--color", "#12345"], "hex"),
        (["--style", "fancy"], "elegant"),
        (["--message", "x" * 81], "too long"),
        (["--poster", "a0"], "tiled"),
        (["--size", "3.5"], "unit"),
        (["--size", "9in"], "7"),
        (["--bit", "2in"], "touch"),
        (["--only", "banner"], "banner"),
        (["--sets", "two"], "whole number"),
        (["--columns", "0"], "1 to 12"),
        (["--family", "x" * 41], "too long"),
        (["--set", "wild=true"], "wild"),
    ],
)
def test_bad_input_is_explained_and_leaves_the_old_file(cli, tmp_path, flags, cause):
    out = tmp_path / "kit.pdf"
    out.write_text("old")
    assert cause in cli("kit", "--out", out, *flags).refusal
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_unwritable_path_is_explained(cli, tmp_path):
    for out in (tmp_path, tmp_path / "missing" / "kit.pdf"):
        assert "Could not write" in cli("kit", "--only", "rules", "--out", out).refusal
    assert not list(tmp_path.iterdir())


def test_lumber(cli):
    wanted = {"length_mm": 457.2, "start_with_mm": 609.6, "cubes_per_post": 26, "sets_per_post": 5}
    assert wanted.items() <= cli("lumber", "--json").json.items()
    assert "21 5/8" in cli("lumber", "--dice", "6").out


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr-CA", "letter"),
        ("English_United States.1252", "letter"),
        ("C.UTF-8", "letter"),
        ("en-GB", "a4"),
        ("de", "a4"),
    ],
)
def test_paper_follows_the_locale(locale, paper):
    assert paper_for(locale) == paper
