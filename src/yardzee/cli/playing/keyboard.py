"""Reading what the players type, from a terminal or from a script."""

import importlib
import io
import select
import sys
import time
from contextlib import suppress

from yardzee.cli.output import printable


class Keyboard:
    def __init__(self) -> None:
        self.live = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.live:
            # Importing it gives `input` arrow keys and history. Windows has them without it.
            with suppress(ImportError):
                importlib.import_module("readline")

    def ask(self, prompt: str) -> str:
        """One line, with its spacing tidied. Raises `EOFError` at the end of input."""
        if sys.stdin is None:
            raise EOFError
        line = " ".join(input(prompt).split())
        if not self.live:
            print(printable(line))  # So that a script's output reads like the screen.
        return line

    def agrees(self, question: str, usually: bool) -> bool:
        """Asks until it hears yes or no. Enter alone is the usual answer."""
        answers = {"": usually, "y": True, "yes": True, "n": False, "no": False}
        while True:
            answer = self.ask(f"{question} {'[Y/n]' if usually else '[y/N]'} ").lower()
            if answer in answers:
                return answers[answer]

    def pause(self, seconds: float) -> str:
        """Wait, and return early with any line that is typed meanwhile."""
        sys.stdout.flush()
        # A script's next line is meant for the next prompt, and Windows can't select on a console.
        if not self.live or not seconds or sys.platform == "win32":
            time.sleep(seconds)
            return ""
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return " ".join(line.split())
