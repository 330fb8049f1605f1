"""What a notebook may need that the grader lacks or forbids, and what staff can do about it."""

import sys

from linclass.model.record import Obstacle

_BY_HAND = "read the notebook and set an override"
_ASK_FOR_IT = "ask for it, and grade one folder that holds it and the notebook"
_PIP_NAMES = {
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "cv2": "opencv-python",
    "imblearn": "imbalanced-learn",
    "umap": "umap-learn",
    "dotenv": "python-dotenv",
}
_WELL_KNOWN = """
    altair bokeh duckdb graphviz jax kaleido keras lightgbm networkx nltk numba openpyxl plotnine
    polars pyarrow rich seaborn sqlalchemy statsmodels sympy tabulate tensorflow torch xgboost
"""

NETWORK = Obstacle("the network", _BY_HAND)
PROCESS = Obstacle("a shell command or a second process", _BY_HAND)
PROGRAM = Obstacle("a program that fails here", _BY_HAND)
KEYBOARD = Obstacle("input from the keyboard", _BY_HAND)
STAND_IN_TIME = Obstacle(
    "more time for its many calls to a stand-in",
    "if a loop never ends, set an override; if not, raise --cell-seconds and --test-seconds",
)
OWN_FUNCTION = Obstacle("a stand-in that works like the function that it replaces", _BY_HAND)
SCREEN = Obstacle("a screen", _BY_HAND)
PLATFORM = Obstacle("the student's own kind of computer", _BY_HAND)
OUTSIDE = Obstacle("a file or folder on the student's own computer", _BY_HAND)
SYSTEM = Obstacle("a system feature that the grader blocks", _BY_HAND)
FILE_SETTINGS = Obstacle("a change to a file's mode or times", _BY_HAND)
COLAB = Obstacle("Google Colab", _BY_HAND)
MAGIC = Obstacle("a magic command that the grader lacks", _BY_HAND)
VARIABLE = Obstacle("an environment variable", _BY_HAND)
SOMETHING = Obstacle("a package or a file", _BY_HAND)
NEWER_PYTHON = Obstacle(
    "another version of Python than {}.{}".format(*sys.version_info),
    "install linclass with the newest Python that it supports, and grade again",
)


def package(module: str) -> Obstacle:
    name = module.partition(".")[0]
    if name in sys.stdlib_module_names:
        return NEWER_PYTHON if name not in sys.modules else SYSTEM
    if name in _PIP_NAMES or name in _WELL_KNOWN.split():
        return Obstacle(_PIP_NAMES.get(name, name), "install it and grade again")
    # Installing a package by the name of a student's own file would fetch a stranger's code.
    return Obstacle(name, "if it is a package that you know, install it and grade again")


def other_version(module: str) -> Obstacle:
    name = module.partition(".")[0]
    if name in sys.stdlib_module_names:
        return NEWER_PYTHON
    return Obstacle(f"another version of {_PIP_NAMES.get(name, name)}", _BY_HAND)


def pinned(requirement: str) -> Obstacle:
    return Obstacle(requirement, "install that version and grade again, or use `otter grade`")


def file(name: str) -> Obstacle:
    return Obstacle(f"the file {name}", _ASK_FOR_IT)


def is_a_file(obstacle: Obstacle) -> bool:
    return obstacle == OUTSIDE or obstacle.remedy == _ASK_FOR_IT


# A call into one of these changes none of its arguments.
ONLY_DISPLAY = frozenset(map(package, ("seaborn", "altair", "bokeh", "plotnine", "rich"))) | {COLAB}
