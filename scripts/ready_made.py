"""Write the ready-made kits in docs/kit, for people who install nothing."""

from pathlib import Path

from yardzee.cli import run

FOLDER = Path(__file__).parent.parent / "docs" / "kit"

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for paper in ("letter", "a4"):
        if code := run(["kit", "--paper", paper, "--out", f"{FOLDER}/yardzee-kit-{paper}.pdf"]):
            raise SystemExit(code)
