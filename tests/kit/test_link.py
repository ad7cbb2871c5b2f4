import pypdfium2
import pytest
import segno
from PIL import ImageChops

from yardzee.kit.link import MOST_LINK_BYTES

LINK = "https://example.org/yardzee/"
LONGEST = LINK.ljust(MOST_LINK_BYTES, "x")
QUIET_MODULES = 4


def printed_modules(page, count):
    """Of the code and its quiet zone. Nothing else on a label is pure black."""
    picture = page.render(scale=4).to_pil().convert("RGB")
    red, green, blue = picture.split()
    lightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    left, top, right, _ = lightest.point(lambda level: level == 0).getbbox()
    step = (right - left) / count
    centres = [(n + 0.5) * step for n in range(-QUIET_MODULES, count + QUIET_MODULES)]
    modules = {(0, 0, 0): 1, (255, 255, 255): 0}
    return [
        [modules.get(picture.getpixel((int(left + x), int(top + y)))) for x in centres]
        for y in centres
    ]


@pytest.mark.parametrize(
    ("link", "color"), [(LINK, "green"), (LONGEST, "yellow"), ("http://example.org/würfel", "red")]
)
def test_both_labels_print_the_code_with_its_quiet_zone(cli, tmp_path, link, color):
    out = tmp_path / "labels.pdf"
    assert cli("kit", "--only", "label", "--link", link, "--color", color, "--out", out).code == 0
    code = segno.make(link, micro=False, encoding="utf-8")
    expected = [list(row) for row in code.matrix_iter(border=QUIET_MODULES)]
    pages = list(pypdfium2.PdfDocument(out.read_bytes()))
    assert [printed_modules(page, len(code.matrix)) for page in pages] == [expected] * 2
    assert all("Scan to keep score" in page.get_textpage().get_text_bounded() for page in pages)


@pytest.mark.parametrize(
    "link",
    ["example.org", "ftp://example.org", "https://", "http://[", LINK + "a b", LONGEST + "x"],
)
def test_a_link_that_would_not_open_is_refused(cli, tmp_path, link):
    assert "link" in cli("kit", "--link", link, "--out", tmp_path / "kit.pdf").refusal
    assert not (tmp_path / "kit.pdf").exists()
