"""Fuzzing the two readers of untrusted bytes. intake/test_fuzz.py makes a short seeded run.

A long, coverage-guided run needs `pip install atheris`:

python tests/fuzz.py codec -max_total_time=300 -timeout=2 -rss_limit_mb=1024
python tests/fuzz.py intake -max_total_time=300 -timeout=2 -rss_limit_mb=1024
"""

import contextlib
import io
import json
import random
import sys
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
import pandas as pd
from datascience import Table

instrumented = contextlib.nullcontext()
if __name__ == "__main__":
    import atheris

    instrumented = atheris.instrument_imports(include=["linclass"])

with instrumented:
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
            return "read"
        return "refused"

    return map(encode, values), read


def intake(folder):
    manual = (ManualQuestion("w01", 1, "Why", "Why does it fail so often?", "", ""),)
    assignment = Assignment("toy", (Question("q01", 1, "", ("x",)),), manual)
    manifest = Manifest(assignment, 0, "import numpy", (), ("x = ...",))
    reader = Intake(Autograder(folder, "toy", {"assignment_name": "toy"}, manifest, ()))
    png = "iVBORw0KGgo="
    code = {"cell_type": "code", "source": ["TERM_SEED = 0\n", "x = 1"], "id": "w01-answer"}
    html = f"<svg ></svg><img src='data:image/png;base64,{png}'>"
    code["outputs"] = [{"data": {"image/png": png}}, {"data": {"text/html": [html]}}, {"text": "1"}]
    code["metadata"] = {"tags": ["otter_answer_cell"], "otter": {"tests": ["q01"]}}
    prompt = {"cell_type": "markdown", "source": "<!-- BEGIN QUESTION -->\n**w01. Why**"}
    end = {"cell_type": "markdown", "source": "![](attachment:a)<!-- END QUESTION -->"}
    end["attachments"] = {"a": {"image/png": png}}
    notebook = json.dumps({"cells": [prompt, code, end], "metadata": {"otter": {}}}).encode()
    seeds = [notebook]
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in {"é/a.ipynb": notebook, "é/b.py": "y = 1"}.items():
                archive.writestr(zipfile.ZipInfo(name), content, method)
        seeds.append(buffer.getvalue())

    def read(data):
        (folder / "file").write_bytes(data)
        outcome = "refused"
        for name in ("a.ipynb", "a.py"):
            with contextlib.suppress(NeedsReview):
                program, notebook = reader.read({name: folder / "file"})
                msgspec.json.encode([program, reader.written.read(notebook, "{1}".format)])
                outcome = "read"
        return outcome

    return seeds, read


def seeded_run(samples, target, rounds, seed=0):
    """Without coverage to guide it. Counts the outcomes; any other error escapes."""
    samples, rng, outcomes = list(samples), random.Random(seed), Counter()
    for _ in range(rounds):
        data = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            donor, start = rng.choice(samples), rng.randrange(len(data) + 1)
            new = rng.choice([rng.randbytes(1), b"", donor[rng.randrange(len(donor)) :][:12]])
            data = data[:start] + new + data[start + rng.choice([len(new), 0, 1, 8]) :]
        outcomes[target(data)] += 1
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as corpus:
        samples, target = {"codec": codec, "intake": intake}[sys.argv[1]](Path(scratch))
        for number, sample in enumerate(samples):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], lambda data: target(data) and None)
        atheris.Fuzz()
