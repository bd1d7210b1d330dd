"""Runs a controller for --trust, in the user's own Python.

It talks to Tickfold on file descriptor 3, which leaves the terminal to a debugger. Each line that it
sends is a JSON list of a kind and a text.
"""

import io
import json
import os
import sys

import runtime

CHANNEL = 3


def send(kind, text):
    sending.write(json.dumps([kind, text]) + "\n")
    sending.flush()


class Log(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text):
        send("log", text)
        return len(text)


def debug():
    import pdb

    pdb.Pdb(stdout=sys.__stdout__).set_trace(sys._getframe().f_back)


receiving = open(CHANNEL, encoding="utf-8", closefd=False)
sending = open(CHANNEL, "w", encoding="utf-8", closefd=False)
sys.stdout = sys.stderr = Log()
sys.dont_write_bytecode = True
if sys.breakpointhook is sys.__breakpointhook__ and "PYTHONBREAKPOINT" not in os.environ:
    sys.breakpointhook = debug
# This folder is no part of the controller, which may have a runtime.py of its own.
del sys.path[0], sys.modules["runtime"]

root, entry, seed = sys.argv[1:]
send("reply", runtime.load(root, entry, int(seed), lambda text: send("draw", text)))
for line in receiving:
    send("reply", runtime.turn(json.loads(line)))
