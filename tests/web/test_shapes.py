"""The declared types of requests and answers are the real ones, here and on the page."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "page_types.py"


def test_the_pages_types_are_up_to_date():
    script = runpy.run_path(str(SCRIPT))
    written = script["TARGET"].read_text("utf-8")
    assert written == script["page_types"](), "Run scripts/page_types.py."
