"""Finding each student's notebook in a download."""

import os
import zipfile

import pytest

from linreg_helpers.errors import CourseError
from linreg_helpers.grading import limits
from linreg_helpers.grading.submissions import Unreadable, by_student, code_cells, open_download


@pytest.fixture(params=["folder", "zip"])
def counted(request, tmp_path):
    """The file that counts for each student, when each name is later than the one before."""

    def find(*names, roster=()):
        download = tmp_path / "download"
        if request.param == "zip":
            with zipfile.ZipFile(download, "w") as archive:
                for minute, name in enumerate(names):
                    archive.writestr(zipfile.ZipInfo(name, (2027, 1, 1, 0, minute, 0)), "")
        else:
            for minute, name in enumerate(names):
                (download / name).parent.mkdir(parents=True, exist_ok=True)
                (download / name).touch()
                os.utime(download / name, (minute, minute))
        with open_download(download) as files:
            found = by_student(files, roster.__contains__)
        find.notes = {each.sender.label: " ".join(each.notes) for each in found}
        return {each.sender.label: names.index(str(each.file.path)) for each in found}

    return find


def test_plain_files_are_named_by_their_stems(counted):
    names = ["hw/a.ipynb", "hw/b.c.IPYNB", "hw/d.pdf", "hw/a.pdf", "hw/.DS_Store"]
    clutter = ["hw/.ipynb_checkpoints/a-checkpoint.ipynb", "__MACOSX/hw/._a.ipynb"]
    assert counted(*names, *clutter) == {"a": 0, "b.c": 1, "d": 2}


def test_a_folder_for_each_student(counted):
    assert counted("a/hw.ipynb", "b/hw.ipynb", "b/new.ipynb", "c/x.ipynb") == {
        "a": 0,
        "b": 2,
        "c": 3,
    }


def test_folders_named_on_the_roster(counted):
    assert counted("a/x.ipynb", "b/y.ipynb", roster="ab") == {"a": 0, "b": 1}


def test_a_folder_for_each_section(counted):
    assert counted("one/a.ipynb", "one/b.ipynb", "two/c.ipynb") == {"a": 0, "b": 1, "c": 2}


def test_canvas_goes_by_the_upload_number(counted):
    names = ["a_LATE_11_1000_hw-1.ipynb", "a_11_999_hw.ipynb", "a_12_5_my_2_3_hw.ipynb"]
    found = counted(*names, "a_12_6_notes.pdf", "LATE_anon_13_7_hw.ipynb")
    assert found == {"a_11": 0, "a_12": 2, "anon_13": 4}
    assert "latest" in counted.notes["a_11"]
    assert "late." in counted.notes["a_11"]


def test_dated_names_are_not_taken_for_canvas(counted):
    assert len(counted("hw_2027_01_a.ipynb", "hw_2027_01_b.ipynb")) == 2


def test_moodle_in_folders_or_flat(counted):
    found = counted(
        "Student A_7_assignsubmission_file/z.ipynb",
        "Student A_7_assignsubmission_file/hw.ipynb",
        "Student A_8_assignsubmission_file_hw.ipynb",
        "Étudiant_B_9_assignsubmission_file_/hw.ipynb",
    )
    assert found == {"Student A_7": 1, "Student A_8": 2, "Étudiant_B_9": 3}


@pytest.mark.parametrize(
    "content",
    [b"", b"%PDF\xff", b"[]", b'{"cells": [1]}', b'{"cells": 3}', b"[" * 100_000],
    ids=range(6),
)
def test_what_is_not_a_notebook_is_named(tmp_path, content):
    (tmp_path / "a.ipynb").write_bytes(content)
    with open_download(tmp_path) as (file,), pytest.raises(Unreadable, match="not a Jupyter"):
        code_cells(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_saved_by_a_windows_editor(tmp_path, notebook, encoding):
    (tmp_path / "a.ipynb").write_text(notebook([["x = 1\r\n", "y = 2"]]), encoding=encoding)
    with open_download(tmp_path) as (file,):
        assert code_cells(file) == ["x = 1\ny = 2"]


def test_a_link_is_not_followed(tmp_path, notebook):
    notebook(["x = 1"], tmp_path / "private.ipynb")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.ipynb").symlink_to(tmp_path / "private.ipynb")
    with open_download(tmp_path / "in") as (file,), pytest.raises(Unreadable, match="link"):
        code_cells(file)


def test_limits_on_a_file_and_on_the_download(tmp_path, monkeypatch):
    with zipfile.ZipFile(
        tmp_path / "in.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("a.ipynb", bytes(limits.FILE_BYTES + 1))
        archive.writestr("b.ipynb", bytes(2000))
    with open_download(tmp_path / "in.zip") as files, pytest.raises(Unreadable, match="50 MB"):
        code_cells(files[0])
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 1000)
    with pytest.raises(CourseError, match="unzipped"), open_download(tmp_path / "in.zip"):
        pass


def test_a_broken_or_empty_download_is_refused(tmp_path):
    with pytest.raises(CourseError, match="no files"), open_download(tmp_path):
        pass
    (tmp_path / "in.zip").write_bytes(b"PK\x03\x04")
    with pytest.raises(CourseError, match="Download it again"), open_download(tmp_path / "in.zip"):
        pass
