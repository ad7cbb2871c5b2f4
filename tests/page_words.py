"""The page's texts, as Babel collects them."""

from babel.messages.extract import extract_from_file

from yardzee.app import STATIC_FOLDER
from yardzee.pocket.build import OVERLAY_FOLDER

SCRIPTS = sorted([*STATIC_FOLDER.rglob("*.js"), *OVERLAY_FOLDER.rglob("*.js")])
KEYWORDS = {"say": None, "sayParts": None, "sayCount": (1, 2), "sayAs": ((1, "c"), 2)}


def collected(script):
    """Each is a context or None, and a text or its singular and plural."""
    found = extract_from_file("javascript", script, KEYWORDS, options={"jsx": False})
    return [(context, text) for _, text, _, context in found]
