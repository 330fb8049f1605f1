"""A short seeded run of the fuzzer. Damaged bytes are read or refused, and nothing else."""

import zipfile
import zlib

import pytest

import fuzz
from linclass.executor.wire.codec import WireError
from linclass.submissions.files import zips

ROUNDS = 3000


@pytest.mark.parametrize("reader", [fuzz.codec, fuzz.intake])
def test_damaged_bytes_are_read_or_refused(reader, tmp_path):
    outcomes = fuzz.seeded_run(*reader(tmp_path), ROUNDS)
    assert outcomes["read"] > 30 and outcomes["refused"] > 30


def test_the_fuzzer_finds_a_fault_planted_in_the_zip_reader(tmp_path, monkeypatch):
    forgetful = tuple(error for error in zips.READ_ERRORS if error is not zlib.error)
    monkeypatch.setattr(zips, "READ_ERRORS", forgetful)
    with pytest.raises(zlib.error):
        fuzz.seeded_run(*fuzz.intake(tmp_path), ROUNDS)


def test_an_error_that_the_codec_should_not_raise_fails_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(fuzz, "WireError", zipfile.BadZipFile)
    with pytest.raises(WireError):
        fuzz.seeded_run(*fuzz.codec(tmp_path), ROUNDS)
