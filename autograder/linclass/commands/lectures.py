"""The part of `linclass build` that makes lectures. No other command runs them."""

from pathlib import Path

from linclass.authoring.course import Course
from linclass.authoring.lecture.copies import as_notebook, student_copy, without_staff_text
from linclass.authoring.lecture.leaks import refuse_lecture_leaks
from linclass.authoring.lecture.running import run_lecture
from linclass.authoring.lecture.source import FILE_NAME, read_lecture
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.materials import Files
from linclass.authoring.release.notebooks import Notebook, notebook_bytes
from linclass.common.output_folder import OutputFolder
from linclass.model.errors import UserError
from linclass.reports.slides import slides_page


def lecture_files(course: Course, release: Release, solution: Notebook, folder: Path) -> Files:
    """What `write_lecture` is to put in `folder`, if the assignment has a lecture."""
    path = release.master.path.with_name(FILE_NAME)
    if not path.exists():
        return {}
    try:
        source = read_lecture(course, path)
        cells = run_lecture(source)
        refuse_lecture_leaks(cells, source.data, release, solution)
        for_students, outputs = student_copy(cells, source.modules)
    except UserError as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise UserError(f"{path} was not built: {cause}.") from error
    notebook = f"{release.master.name}-lecture.ipynb"
    views = {
        "staff": {
            **source.modules,
            notebook: notebook_bytes(as_notebook(cells)),
            "slides.html": slides_page(cells).encode(),
        },
        "student": {
            **outputs,
            notebook: notebook_bytes(for_students),
            "slides.html": slides_page(without_staff_text(cells)).encode(),
        },
    }
    files = {
        f"lecture/{view}/{name}": content
        for view in views
        for name, content in (source.data | views[view]).items()
    }
    OutputFolder(folder, "lecture").check(files)
    return files


def write_lecture(files: Files, folder: Path) -> None:
    output = OutputFolder(folder, "lecture")
    if files or output.has_receipt:
        output.write(files)
        output.keep_only(files)
