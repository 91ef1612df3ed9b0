import os
import stat
import sys
from pathlib import Path

import pytest

from pine_desktop.storage.atomic import write_atomically

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "story").write_bytes(b"old")
    return path


def test_a_failure_midway_leaves_the_old_file_and_nothing_else(path):
    def parts():
        yield b"half"
        raise ValueError

    with pytest.raises(ValueError):
        write_atomically(path, parts())
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, b"old")]


@posix
def test_a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own(path):
    write_atomically(new := path.with_name("new"), [b"new"])
    assert new.stat().st_mode == path.stat().st_mode
    path.chmod(0o640)
    write_atomically(path, [b"new"])
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix
def test_a_link_stays_a_link(path):
    (link := path.with_name("link")).symlink_to(path.name)
    write_atomically(link, [b"new"])
    assert link.is_symlink()
    assert path.read_bytes() == b"new"


@posix
def test_what_is_not_an_ordinary_file_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(pipe, [b"new"])
    assert pipe.is_fifo()


def test_a_read_only_file_is_left_alone(path):
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        write_atomically(path, [b"new"])
    assert path.read_bytes() == b"old"


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(OSError, match="folder is no longer there") as caught:
        write_atomically(wanted := tmp_path / "gone" / "story", [b"new"])
    assert caught.value.filename == str(wanted)


def test_the_longest_name_can_be_written(tmp_path):
    write_atomically(path := tmp_path / ("n" * (80 if sys.platform == "win32" else 255)), [b"new"])
    assert path.read_bytes() == b"new"


def test_a_refused_replace_is_tried_again(path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "In use")] * 2

    def as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_atomically(path, [b"new"])
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(sys.platform != "linux", reason="only there can Python set them")
def test_extended_attributes_are_kept_and_the_time_moves_on(path):
    try:
        os.setxattr(path, "user.xdg.tags", b"games")
    except OSError:
        pytest.skip("this disk has no extended attributes")
    os.utime(path, (1000, 1000))
    write_atomically(path, [b"new"])
    assert os.getxattr(path, "user.xdg.tags") == b"games"
    assert path.stat().st_mtime > 1000


def test_a_folder_that_the_system_guards_is_not_called_missing(path, monkeypatch):
    def as_under_controlled_folder_access(*_):
        raise FileNotFoundError(2, "No such file or directory")

    monkeypatch.setattr(Path, "open", as_under_controlled_folder_access)
    with pytest.raises(PermissionError, match="Controlled folder access"):
        write_atomically(path, [b"new"])
