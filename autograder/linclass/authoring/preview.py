"""`%load_ext linclass.authoring.preview`, which lets a master run in its own folder."""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

from linclass.authoring.course import Course
from linclass.authoring.master.blocks import read_blocks
from linclass.authoring.master.reading import read_master
from linclass.authoring.release.bundle import bundle_notebook_library
from linclass.authoring.release.materials import gather
from linclass.common.files import write_atomically
from linclass.common.handout import NOTEBOOK_LIBRARY
from linclass.model.errors import UserError


def load_ipython_extension(shell: object) -> None:
    """Put the check library, the modules, the data and all the tests in a scratch folder."""
    folder = Path.cwd()
    course = Course(folder.parent.parent)
    if folder.parent != course.solutions or folder.name not in course.names:
        raise UserError(f"Run a master in its own folder, solutions/NAME, and not in {folder}.")
    path = course.master_path(folder.name)
    try:
        master = read_master(path, seed=0)
    except UserError as error:
        print(f"`grader.check` has no tests until you fix this and restart the kernel. {error}")
        master = read_blocks(path, seed=0, only_config=True)
    materials = gather(course, master, seed=0, with_library=True)
    library = {NOTEBOOK_LIBRARY: bundle_notebook_library(master).encode()}
    files = {**materials.public, **materials.hidden, **library}
    for question, checks in master.checked:
        files[f"tests/{question.name}.py"] = checks.otter_file(question.config, False).encode()
    scratch = Path(tempfile.mkdtemp(prefix="linclass-master-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    (scratch / "tests").mkdir()
    for name, content in files.items():
        write_atomically(scratch / name, content)
    sys.path.insert(0, str(scratch))
    if not all((folder / name).exists() for name in master.listed("files")):
        os.chdir(scratch)  # some of its data are in the course's data folder
