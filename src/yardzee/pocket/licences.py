"""What the site ships of other people's work, and on what terms."""

import json
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, TypedDict

from yardzee.pocket import runtime
from yardzee.pocket.typesetter import Typesetter


class Licence(TypedDict):
    name: str
    version: str
    licence: str
    source: str
    text: str
    """Empty where the package names its licence and does not include it."""


def of_runtime(files: Mapping[str, bytes]) -> list[Licence]:
    """Pyodide's package includes no licence, so Python's comes from the Python that builds."""
    python = json.loads(files["pyodide-lock.json"])["info"]["python"]
    copies = (
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    text = next((copy.read_text("utf-8") for copy in copies if copy.is_file()), "")
    return [
        Licence(
            name="Pyodide",
            version=runtime.VERSION,
            licence=runtime.LICENCE,
            source=runtime.SOURCE,
            text="",
        ),
        Licence(
            name="CPython",
            version=python,
            licence="PSF-2.0",
            source="https://github.com/python/cpython",
            text=text,
        ),
    ]


def of_typesetter(typesetter: Typesetter) -> list[Licence]:
    """Nor do these packages. Typst's own wheel has the text, which is the same for both."""
    typst = _of_package("typst")
    about: dict[str, Any] = typesetter["web-compiler"].about
    return [
        {**typst, "name": "Typst", "version": "", "source": "https://github.com/typst/typst"},
        Licence(
            name="typst.ts",
            version=about["version"],
            licence=about["license"],
            source=about["repository"]["url"],
            text=typst["text"] if about["license"] == typst["licence"] else "",
        ),
    ]


def of_libraries(names: Iterable[str]) -> list[Licence]:
    return list(map(_of_package, names))


def of_fonts(folders: Iterable[Path]) -> list[Licence]:
    """A font's package tells of the font itself in its metadata.json."""
    about = {folder: json.loads((folder / "metadata.json").read_bytes()) for folder in folders}
    return [
        Licence(
            name=font["family"],
            version=font["version"],
            licence=font["license"],
            source=font["source"]["repo"],
            text=(folder / "LICENSE").read_text("utf-8"),
        )
        for folder, font in about.items()
    ]


def _of_package(name: str) -> Licence:
    package = distribution(name)
    about = package.metadata
    links = dict(link.split(", ", 1) for link in about.get_all("Project-URL", []))
    classified = (
        line.rpartition(" :: ")[2]
        for line in about.get_all("Classifier", [])
        if line.startswith("License ::")
    )
    texts = (
        package.read_text(f"licenses/{file}") or package.read_text(file) or ""
        for file in about.get_all("License-File", [])
    )
    return Licence(
        name=about["Name"],
        version=package.version,
        licence=next(iter(about.get_all("License-Expression") or classified), ""),
        source=links.get("Source") or links.get("Homepage", ""),
        text="\n".join(texts),
    )
