"""Runs a visitor's Python bot in Pyodide. worker.js calls check, begin and answer, which return its reports as JSON."""

import builtins
import io
import json
import random
import re
import reprlib
import sys
import time
import traceback
import types

import recursion

FILE = "bot.py"
RECURSION_LIMIT = 1000
LONGEST_WRITE = 10_000  # characters; the console shows fewer of a line

# WebAssembly has 32 bits. Programs use this as a number that is greater than any of theirs.
sys.maxsize = 2**63 - 1
# The browser's clock for this stands still, so a search that runs until its time is up would never end.
time.process_time, time.process_time_ns = time.perf_counter, time.perf_counter_ns


class Record(dict):
    """An object of a view. Both view.piles and view["piles"] read it."""

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"{name!r} is not one of the fields {', '.join(self)}") from None

    __setattr__ = dict.__setitem__
    __dir__ = dict.keys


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

    def close(self):
        """It stays open for the next game."""

    def end_line(self):
        if self.rest:
            self.write("\n")


class NoInput(EOFError):
    pass


class Keyboard(io.TextIOBase):
    def read(self, size=-1):
        raise NoInput

    readline = read
    buffer = property(lambda self: self)


class Modules:
    """The modules that bots have imported. They outlive a game, and a slip such as random.seed = 5 must not."""

    def __init__(self):
        self.as_imported = {}

    def load(self, *args, **keywords):
        module = __import__(*args, **keywords)
        if isinstance(module, types.ModuleType) and module not in self.as_imported:
            self.as_imported[module] = dict(vars(module))
        return module

    def restore(self):
        for module, names in self.as_imported.items():
            vars(module).update(names)


def call(function, *args):
    """Returns what the function does, and the line of the bot's at which it did so."""
    frames = []

    def catch_frame(frame, event, _):
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
            sys.setprofile(None)

    sys.setprofile(catch_frame)
    try:
        return function(*args), frames[0].f_lineno if frames else None
    finally:
        sys.setprofile(None)


def suggestion(error):
    """The "Did you mean" for a mistyped name, which Python 3.11 gives only when it prints the error."""
    if not isinstance(error, (NameError, AttributeError)):
        return ""
    sys.stderr = printed = io.StringIO()
    sys.__excepthook__(type(error), error, error.__traceback__)
    found = re.search(r"\. Did you mean: '\w+'\?$", printed.getvalue())
    return found[0] if found else ""


def failure(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        if invisible := re.fullmatch(r"invalid non-printable character (U\+\w+)", error.msg):
            return {"error": "invisible", "value": invisible[1], "line": error.lineno}
        return {"error": "thrown", "value": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else None
    if isinstance(error, NoInput):
        return {"error": "no-input", "line": line}
    # Pyodide's own words tell how to install the module, which cannot be done here. Only they have its name.
    if isinstance(error, ModuleNotFoundError) and (name := re.search(r"'([\w.]{1,80})'", str(error))):
        return {"error": "no-module", "value": name[1], "line": line}
    value = f"{type(error).__name__}: {error}".removesuffix(": ") + suggestion(error)
    return {"error": "thrown", "value": value[:500], "line": line}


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
        self.modules = Modules()

    @reported
    def check(self, code):
        """Compiles the code, for the games that follow."""
        self.modules.restore()
        sys.setrecursionlimit(10 * RECURSION_LIMIT)  # a long chain of elif is a deep tree
        self.program = recursion.compile_for_depth(code, FILE)
        return {"done": ""}

    @reported
    def begin(self, dice, picture):
        """Runs the code afresh, so that its variables last for one game."""
        self.modules.restore()
        sys.setrecursionlimit(RECURSION_LIMIT)
        random.seed(dice)
        bot = sys.modules["bot"] = types.ModuleType("bot")
        bot.__builtins__ = vars(builtins) | {"__import__": self.modules.load}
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
        chosen, line = call(self.move, from_json(json.loads(view)), *self.extra)
        if chosen is None:
            return {"error": "no-return", "line": line}
        parts = chosen if isinstance(chosen, (list, tuple)) else [chosen]
        if any(isinstance(part, bool) or not isinstance(part, (str, int, float)) for part in parts):
            return {"error": "not-a-move", "value": reprlib.repr(chosen), "line": line}
        return {"done": " ".join(map(str, parts)), "line": line}
