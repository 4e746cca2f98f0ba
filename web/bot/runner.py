"""Runs a visitor's Python bot in Pyodide. worker.js calls check, begin and answer, which return its reports as JSON."""

import io
import json
import random
import reprlib
import sys
import traceback
import types

import recursion

FILE = "bot.py"
RECURSION_LIMIT = 1000
LONGEST_WRITE = 10_000  # characters; the console shows fewer of a line

# WebAssembly has 32 bits. Programs use this as a number that is greater than any of theirs.
sys.maxsize = 2**63 - 1


class Record(dict):
    """An object of a view. Both view.piles and view["piles"] read it."""

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"{name!r} is not one of the fields {', '.join(self)}") from None

    __setattr__ = dict.__setitem__


def from_json(value):
    """JSON has an integer past 2⁵³ as a string, which Python has no need of."""
    if isinstance(value, dict):
        return Record({name: from_json(inner) for name, inner in value.items()})
    if isinstance(value, list):
        return [from_json(inner) for inner in value]
    if isinstance(value, str) and value.removeprefix("-").isdecimal() and abs(int(value)) > 2**53:
        return int(value)
    return value


class Console(io.TextIOBase):
    """Where print() writes. It hands on whole lines."""

    def __init__(self, log):
        self.log, self.rest = log, ""

    def write(self, text):
        *lines, rest = (self.rest + text).split("\n")
        self.rest = rest[:LONGEST_WRITE]
        for line in lines:
            self.log(line[:LONGEST_WRITE])
        return len(text)

    def end_line(self):
        if self.rest:
            self.write("\n")


class NoInput(EOFError):
    pass


class Keyboard(io.TextIOBase):
    def read(self, size=-1):
        raise NoInput

    readline = read


def failure(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"error": "thrown", "value": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    kind = "no-input" if isinstance(error, NoInput) else "thrown"
    value = f"{type(error).__name__}: {error}".removesuffix(": ")
    return {"error": kind, "value": value[:500], "line": lines[-1] if lines else None}


def reported(step):
    def report(self, *args):
        sys.stdin, sys.stdout, sys.stderr = Keyboard(), self.console, self.console
        try:
            outcome = step(self, *args)
        except BaseException as error:
            outcome = failure(error)
        self.console.end_line()
        return json.dumps(outcome)

    return report


class Runner:
    def __init__(self, log):
        self.console = Console(log)

    @reported
    def check(self, code):
        """Compiles the code, for the games that follow."""
        sys.setrecursionlimit(10 * RECURSION_LIMIT)  # a long chain of elif is a deep tree
        self.program = recursion.compile_for_depth(code, FILE)
        return {"done": ""}

    @reported
    def begin(self, dice, picture):
        """Runs the code afresh, so that its variables last for one game."""
        sys.setrecursionlimit(RECURSION_LIMIT)
        random.seed(dice)
        bot = sys.modules["bot"] = types.ModuleType("bot")
        exec(self.program, vars(bot))
        self.move = getattr(bot, "move", None)
        if not callable(self.move):
            return {"error": "no-function"}
        self.extra = []
        if picture and getattr(self.move, "__code__", None) and self.move.__code__.co_argcount > 1:
            self.extra = [Record(width=picture.width, height=picture.height, data=picture.data.to_bytes())]
        return {"done": ""}

    @reported
    def answer(self, view):
        chosen = self.move(from_json(json.loads(view)), *self.extra)
        if chosen is None:
            return {"error": "no-return"}
        parts = chosen if isinstance(chosen, (list, tuple)) else [chosen]
        if any(isinstance(part, bool) or not isinstance(part, (str, int, float)) for part in parts):
            return {"error": "not-a-move", "value": reprlib.repr(chosen)}
        return {"done": " ".join(map(str, parts))}
