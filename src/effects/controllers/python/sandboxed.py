"""Readies Python for the sandbox. The build runs this once, and saves the memory as it then is."""

# Without this C function, functools uses its Python one. A cached function can then recurse without
# using the host's stack.
import _functools

del _functools._lru_cache_wrapper

import ast
import builtins
import gc
import json
import linecache
import os
import signal
import sys
import time

import runtime

# Importing one of these would otherwise compile it again for each seat.
for name in """
    __future__ abc array bisect cmath collections collections.abc contextlib copy csv dataclasses decimal
    encodings.utf_8_sig enum fractions functools heapq io itertools logging math numbers operator pathlib
    pprint queue random re statistics string struct textwrap types typing warnings
""".split():
    __import__(name)

DRAWINGS = 3

# A cached function takes two frames a call here, and one in other Pythons.
sys.setrecursionlimit(2000)


def no_input(prompt=""):
    raise OSError("input() has nobody to ask")


def no_shell(command):
    raise PermissionError("os.system() has no shell")


builtins.input = no_input
os.system = no_shell
# With no clock, a sleep would never end.
time.sleep = lambda seconds: None


def load(settings):
    send_drawing = lambda text: os.write(DRAWINGS, text.encode())
    return runtime.load(settings["root"], settings["entry"], settings["seed"], send_drawing)


turn = runtime.turn

watched = {}


def own_frames(frame):
    while frame:
        if runtime.own_path(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


def watch(_signal, innermost):
    """The budget is spent. For a moment more, this notes which calls go on, and on which lines."""

    def note(frame, event, _value):
        if event == "return":
            watched.pop(frame, None)
        elif frame in watched:
            watched[frame].add(frame.f_lineno)
        return note

    sys.settrace(lambda *event: None)
    for frame in own_frames(innermost):
        watched[frame] = {frame.f_lineno}
        frame.f_trace = note


signal.signal(signal.SIGUSR1, watch)


def place_of_stop(_):
    """The innermost loop that was never left while it was watched, or else the lines that ran."""
    sys.settrace(None)
    gc.disable()
    running = {frame: {frame.f_lineno} for frame in own_frames(sys._getframe())}
    for frame, lines in (watched or running).items():
        filename = frame.f_code.co_filename
        first, last = min(lines), max(lines)
        nodes = ast.walk(ast.parse("".join(linecache.getlines(filename)))) if watched else ()
        loops = [
            node.lineno
            for node in nodes
            if isinstance(node, (ast.While, ast.For))
            and frame.f_code.co_firstlineno <= node.lineno <= first
            and last <= node.end_lineno
        ]
        if loops:
            first = last = max(loops)
        return json.dumps({"file": runtime.own_path(filename), "line": first, "lastLine": last})
    return "null"


gc.collect()
# No later collection need look at what is already here.
gc.freeze()
