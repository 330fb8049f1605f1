import tempfile
from pathlib import Path

import pytest

from linclass.commands.export import export
from linclass.lms.systems import READERS
from linclass.submissions.downloads.handins import find_handins
from lms.lms_support import save_results


@pytest.fixture
def find(tmp_path):
    """The hand-ins among some paths, by file."""

    def run(*paths, exclude=tmp_path / "results"):
        scratch = Path(tempfile.mkdtemp(dir=tmp_path), "download")
        handins = find_handins(paths, READERS, scratch, exclude)
        by_file = {handin.attempt.file: handin for handin in handins}
        assert len(by_file) == len(handins)
        return by_file

    return run


@pytest.fixture
def fill(tmp_path, capsys):
    """Export some entries into a gradebook. Gives the filled text, and what was printed."""

    def run(gradebook, entries, column="Homework 1", **options):
        source, output = tmp_path / "gradebook.csv", tmp_path / "filled.csv"
        source.write_bytes(gradebook if isinstance(gradebook, bytes) else gradebook.encode())
        export(
            save_results(tmp_path / "results", entries), source, column, False, output, **options
        )
        return output.read_bytes().decode(errors="surrogateescape"), capsys.readouterr().out

    return run
