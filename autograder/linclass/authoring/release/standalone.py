"""The notebook that needs no other file: the students' one, after a cell that holds the rest."""

import ast
import base64
import gzip
import hashlib
from collections.abc import Collection, Mapping
from pathlib import Path

from linclass.authoring.release.materials import Files
from linclass.authoring.release.notebooks import Notebook, released_id
from linclass.common.handout import (
    UNPACK_COMMENTS,
    UNPACK_END,
    UNPACK_LINE,
    UNPACK_REMINDER,
    UNPACK_START,
)
from linclass.submissions.refusal import MAX_CODE_BYTES

# The rest of what a submission's code may weigh is for the student.
MAX_PACKED_BYTES = MAX_CODE_BYTES * 3 // 4
_FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for Jupyter, and for Colab


def standalone_notebook(
    name: str,
    notebook: Notebook,
    files: Files,
    beside: Collection[str],
    packages: Mapping[str, str],
) -> Notebook | None:
    """Nothing, if the files are too large for a notebook."""
    if sum(map(len, files.values())) > 20 * MAX_PACKED_BYTES:
        return None
    files = dict(sorted(files.items()))
    version = hashlib.sha256(repr(files).encode()).hexdigest()[:8]
    arguments = f".linclass/{name}-{version}", files, sorted(beside), dict(packages)
    script = Path(__file__).with_name("unpacking.py").read_text("utf-8") + f"set_up{arguments!r}\n"
    packed = base64.b64encode(gzip.compress(script.encode(), 6, mtime=0)).decode()
    if len(packed) > MAX_PACKED_BYTES:
        return None
    cell = {
        "cell_type": "code",
        "execution_count": None,
        "id": released_id("unpack"),
        "metadata": {"deletable": False, "editable": False, **_FOLDED},
        "outputs": [],
        "source": [*UNPACK_COMMENTS, f"{UNPACK_START}{packed}{UNPACK_END}"],
    }
    cells = [dict(one) for one in notebook["cells"]]
    first = next((one for one in cells if one["cell_type"] == "code"), None)
    if first and "-answer" not in first["id"]:
        first["source"] = ("".join(first["source"]) + UNPACK_REMINDER).splitlines(keepends=True)
    return {**notebook, "cells": [cell, *cells]}


def packed_files(standalone: Notebook) -> Files:
    """What a student can get out of its first cell."""
    (packed,) = UNPACK_LINE.findall("".join(standalone["cells"][0]["source"]))
    call = gzip.decompress(base64.b64decode(packed)).decode().splitlines()[-1]
    return ast.literal_eval(call.removeprefix("set_up"))[1]
