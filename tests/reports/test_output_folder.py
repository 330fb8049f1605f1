"""We replace and remove only what we wrote."""

import os
import stat

import pytest

from linclass.common.output_folder import OutputFolder
from linclass.model.errors import UserError


@pytest.fixture
def out(tmp_path):
    """Opens the folder anew, as each command does."""
    return lambda purpose="test": OutputFolder(tmp_path, purpose)


def test_our_files_are_replaced_and_removed(out, tmp_path):
    out().write({"a": "1", "sub/b": "1"})
    out().write({"a": "2"})
    (tmp_path / "sub/theirs").write_text("1")
    out().keep_only(["a"])
    assert (tmp_path / "a").read_text() == "2"
    assert os.listdir(tmp_path / "sub") == ["theirs"]


@pytest.mark.parametrize("theirs", ["sub/b", "sub/b/inside", "sub"])
def test_nothing_is_written_if_anything_is_in_the_way(out, tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_text("theirs")
    with pytest.raises(UserError, match="is not from linclass"):
        out().check(["a", "sub/b"])
    with pytest.raises(UserError, match="is not from linclass"):
        out().write({"a": "1", "sub/b": "1"})
    assert (tmp_path / theirs).read_text() == "theirs" and os.listdir(tmp_path) == ["sub"]


def test_an_edited_file_is_no_longer_ours(out, tmp_path):
    out().write({"a": "1"})
    (tmp_path / "a").write_text("1, with a note")
    with pytest.raises(UserError, match="was changed after linclass wrote it"):
        out().write({"a": "2"})
    out().keep_only([])
    assert (tmp_path / "a").read_text() == "1, with a note"


def test_one_command_does_not_replace_the_files_of_another(out):
    out("grade").write({"a": "1"})
    with pytest.raises(UserError):
        out("export").write({"a": "2"})


def test_an_interrupted_write_disowns_nothing(out, tmp_path):
    out().write({"a": "1", "b": "1"})
    out().write({"a": "2", "b": "2"})
    (tmp_path / "b").write_text("1")
    out().write({"a": "3", "b": "3"})
    assert (tmp_path / "b").read_text() == "3"


def test_links_and_modes_are_kept(out, tmp_path):
    out().write({"a": "1"})
    (tmp_path / "a").rename(tmp_path / "shared")
    (tmp_path / "a").symlink_to("shared")
    (tmp_path / "shared").chmod(0o660)
    out().write({"a": "2"})
    assert (tmp_path / "a").is_symlink() and (tmp_path / "shared").read_text() == "2"
    assert stat.S_IMODE((tmp_path / "shared").stat().st_mode) == 0o660
