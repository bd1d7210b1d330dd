"""Loads a controller and calls its act. The sandbox and --trust both run this, on Python 3.9 or later.

A reply is the action as JSON, or empty for None, or "!" and the reason that it cannot be written so, or "?" and an
exception as JSON.
"""

import importlib.util
import inspect
import json
import math
import os
import random
import re
import sys
import traceback

folder = ""
call = None


class Tools:
    """The second argument of act."""

    def __init__(self, send_drawing):
        self._send_drawing = send_drawing

    def log(self, *values):
        print(*values)

    def draw(self, drawing):
        self._send_drawing(json.dumps(drawing, default=repr))

    def random(self):
        return random.random()


def own_path(filename):
    """The path of one of the controller's own files, or None for any other."""
    return filename[len(folder) :].replace(os.sep, "/") if filename.startswith(folder) else None


def failure(error):
    name = type(error).__name__
    message = "" if isinstance(error, SystemExit) and error.code is None else str(error)
    places = [(frame.f_code.co_filename, line, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        message = error.msg
        places.append((error.filename, error.lineno, getattr(error, "end_lineno", None) or error.lineno))
    elif isinstance(error, (NameError, AttributeError, ImportError)):
        # Python adds "Did you mean" only as it prints an error.
        printed = traceback.TracebackException.from_exception(error, lookup_lines=False)
        message = "".join(printed.format_exception_only()).strip().partition(": ")[2]
    places = [(own_path(file), first, last) for file, first, last in places if own_path(file)]
    report = {"name": name, "message": message[:1000]}
    if len(places) > 1:
        calls = ", which called ".join(f"{file} line {line}" for file, line, _ in places[-5:])
        print(f"{name} came through {calls}", file=sys.stderr)
    if places:
        report["place"] = dict(zip(("file", "line", "lastLine"), places[-1]))
    return "?" + json.dumps(report)


def takes_tools(act):
    try:
        inspect.signature(act).bind(None, None)
        return True
    except TypeError:
        return False


def names_of_package(home, source):
    """A package's folder loses its name when it is handed in, but its own imports still use it."""
    imports = re.findall(r"^\s*(?:from|import)\s+(\w+)(?:\.|\s+import\s+)(\w+)", source, re.MULTILINE)
    is_own = lambda name: os.path.exists(os.path.join(home, name + ".py"))
    return [package for package, part in imports if is_own(part) and not importlib.util.find_spec(package)]


def load(root, entry, seed, send_drawing):
    global folder, call
    try:
        folder = os.path.join(root, "")
        path = os.path.join(folder, *entry.split("/"))
        home = os.path.dirname(path)
        os.chdir(home)
        sys.path[:0] = dict.fromkeys([home, os.path.dirname(folder)])
        sys.argv = [path]
        random.seed(seed)
        # As when Python runs a script, a file beside it hides a library of the same name.
        for stem in (os.path.splitext(file)[0] for file in os.listdir(home) if file.endswith(".py")):
            if stem not in sys.builtin_module_names and stem != "__main__":
                sys.modules.pop(stem, None)
        name = os.path.splitext(os.path.basename(path))[0].strip("_") or "controller"
        loader = importlib.machinery.SourceFileLoader(name, path)
        # As a package, it may also say "from . import helper".
        spec = importlib.util.spec_from_file_location(name, path, loader=loader, submodule_search_locations=[home])
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        if os.path.basename(path) == "__init__.py":
            sys.modules.update(dict.fromkeys(names_of_package(home, loader.get_source(name)), module))
        loader.exec_module(module)
        if not callable(getattr(module, "act", None)):
            raise NameError("it has no function act; write: def act(observation):")
        tools = Tools(send_drawing)
        if takes_tools(module.act):
            call = lambda observation: module.act(observation, tools)
        else:
            call = lambda observation: module.act(observation)
        return ""
    except BaseException as error:
        return failure(error)


def as_data(value):
    """NumPy's numbers and arrays know their plain form."""
    return value.tolist()


def flaw_in(value, key="", depth=0):
    """Why a value is not plain data, or None if it is."""
    if depth > 64:
        return "it holds itself, or is nested too deeply"
    if isinstance(value, (dict, list, tuple)):
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        return next(filter(None, (flaw_in(part, name, depth + 1) for name, part in parts)), None)
    if inspect.iscoroutine(value):
        value.close()
        return "a coroutine; act may not be async"
    if inspect.isgenerator(value):
        return "a generator; act must return its action, not yield it"
    place = f"{key}: " if key != "" else ""
    if isinstance(value, float) and not math.isfinite(value):
        return f"{place}found {value}"
    if value is None or isinstance(value, (str, int, float)) or hasattr(value, "tolist"):
        return None
    return f"{place}found a {type(value).__name__}; use dicts, lists, numbers, strings, booleans and None"


# json.dumps would set this up again for each action, which takes longer than all the rest of a turn.
encode = json.encoder.c_make_encoder({}, as_data, json.encoder.encode_basestring_ascii, None, ":", ",", False, False, False)


def turn(observation):
    try:
        action = call(observation)
    except BaseException as error:
        return failure(error)
    try:
        return "" if action is None else "".join(encode(action, 0))
    except Exception as error:
        return "!" + (flaw_in(action) or str(error))
