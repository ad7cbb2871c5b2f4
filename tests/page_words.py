"""The page's texts, as Babel collects them."""

import runpy
from pathlib import Path

from babel.messages.extract import extract_from_file

from yardzee.app import STATIC_FOLDER
from yardzee.pocket.build import OVERLAY_FOLDER

SCRIPTS = sorted([*STATIC_FOLDER.rglob("*.js"), *OVERLAY_FOLDER.rglob("*.js")])
MESSAGES = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "messages.py"))


def collected(script):
    """Each is a context or None, and a text or its singular and plural."""
    found = extract_from_file("javascript", script, MESSAGES["KEYWORDS"], (), MESSAGES["OPTIONS"])
    return [(context, text) for _, text, _, context in found]
