"""Flies controllers with nothing but Python. It takes and gives what plain-node.js does."""

import copy
import importlib
import inspect
import json
import os
import sys
from types import SimpleNamespace

given = json.load(sys.stdin.buffer)
tools = SimpleNamespace(log=print, draw=lambda drawing: None)
modules, path = set(sys.modules), list(sys.path)
root = os.path.commonpath(given["entries"].values())


def act_in(entry):
    """Imports a file as a fresh Python would, when it is started in that file's folder."""
    folder, file = os.path.split(entry)
    for name in sys.modules.keys() - modules:
        is_own = os.path.basename(root) in repr(sys.modules[name])
        if is_own or os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]
    os.chdir(folder)
    home, name = os.path.split(folder if file == "__init__.py" else entry[: -len(".py")])
    sys.path[:] = [home, *path]
    return importlib.import_module(name).act


flown = {}
for title, entry in given["entries"].items():
    act = act_in(entry)
    extra = [tools] if "tools" in inspect.signature(act).parameters else []
    flown[title] = [copy.deepcopy(act(copy.deepcopy(seen), *extra)) for seen in given["observations"]]
with open(3, "w") as out:
    json.dump(flown, out)
