"""Run inside Pyodide by `runtime.py`, since bytecode belongs to one version of Python.

Pyodide ships its library as source, and compiling it is two thirds of a phone's wait at each start.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER

ALSO_AT_START = ("csv", "hashlib", "pkgutil", "secrets", "sqlite3", "tomllib")
# Bytecode is larger than source, and leaving these out pays for that.
NEVER_USED = (
    *("_pyrepl", "doctest", "imaplib", "multiprocessing", "pdb", "pickletools", "pydoc"),
    *("unittest", "wsgiref", "xmlrpc"),
)
_TRUSTED_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def write_library(target: str) -> None:
    """A copy of the library, with bytecode in place of each module that a start imports."""
    for name in ALSO_AT_START:
        import_module(name)
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if name.partition("/")[0].removesuffix(".py") in NEVER_USED:
                continue
            content, path = old.read(name), f"{library}/{name}"
            if path in imported:
                # Pyodide's own modules read their docstrings.
                level = 0 if "pyodide" in name else 2
                code = compile(content, path, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + _TRUSTED_UNCHECKED + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
