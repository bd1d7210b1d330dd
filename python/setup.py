"""pip copies tickfold_gym.py away from its Tickfold, so the build notes where that is."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import setup
from setuptools.command.build_py import build_py

HOME = Path(__file__).resolve().parent.parent


class BuildWithNote(build_py):
    def run(self):
        super().run()
        Path(self.build_lib).mkdir(parents=True, exist_ok=True)
        Path(self.build_lib, "tickfold_gym_home.txt").write_text(str(HOME), encoding="utf-8")


# The package's folder may be read-only, so nothing is built in it.
with TemporaryDirectory() as scratch:
    setup(
        version=json.loads((HOME / "package.json").read_text(encoding="utf-8"))["version"],
        cmdclass={"build_py": BuildWithNote},
        options={"build": {"build_base": scratch}, "egg_info": {"egg_base": scratch}},
    )
