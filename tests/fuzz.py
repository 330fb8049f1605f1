"""Coverage-guided fuzzing of the two readers of untrusted bytes. It needs `pip install atheris`.

python tests/fuzz.py codec -max_total_time=300 -timeout=2 -rss_limit_mb=1024
python tests/fuzz.py intake -max_total_time=300 -timeout=2 -rss_limit_mb=1024
"""

import contextlib
import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris
import msgspec
import numpy as np
import pandas as pd
from datascience import Table

with atheris.instrument_imports(include=["linclass"]):
    from linclass.common.autograder import Autograder, Manifest
    from linclass.executor.wire.codec import WireError, decode, encode
    from linclass.model.record import Assignment, ManualQuestion, Question
    from linclass.submissions.refusal import NeedsReview
    from linclass.submissions.submission import Intake


def codec(folder):
    table = Table().with_columns("a", [1, 2], "b", ["x", "y"])
    values = [table, table.row(0), table.to_df(), table.to_df().set_index(["a", "b"])]
    values += [{1: {2.5}, "k": (None, ..., b"x", range(3), 1j)}, np.eye(2), pd.Series([np.int8(1)])]

    def read(data):
        with contextlib.suppress(WireError):
            decode(data, resolve=repr)

    return map(encode, values), read


def intake(folder):
    manual = (ManualQuestion("w01", 1, "", "", "", ""),)
    assignment = Assignment("toy", (Question("q01", 1, "", ("x",)),), manual)
    manifest = Manifest(assignment, 0, "import numpy", (), ())
    reader = Intake(Autograder(folder, "toy", {"assignment_name": "toy"}, manifest, ()))
    code = {"cell_type": "code", "source": ["TERM_SEED = 0\n", "x = 1"], "id": "w01-answer"}
    code["outputs"] = [{"data": {"image/png": "iVBORw0KGgo="}}]
    code["metadata"] = {"tags": ["a"], "otter": {"tests": ["q01"]}}
    prose = {"cell_type": "markdown", "source": "**w01. Why**"}
    notebook = json.dumps({"cells": [prose, code], "metadata": {"otter": {}}}).encode()
    seeds = [notebook]
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", method) as archive:
            archive.writestr("é/a.ipynb", notebook)
            archive.writestr("é/b.py", "x = 1")
        seeds.append(buffer.getvalue())

    def read(data):
        (folder / "file").write_bytes(data)
        for name in ("a.ipynb", "a.py"):
            with contextlib.suppress(NeedsReview):
                program, notebook = reader.read({name: folder / "file"})
                msgspec.json.encode([program, reader.written.answers(notebook, str.format)])

    return seeds, read


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as corpus:
        samples, target = {"codec": codec, "intake": intake}[sys.argv[1]](Path(scratch))
        for number, sample in enumerate(samples):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], target)
        atheris.Fuzz()
