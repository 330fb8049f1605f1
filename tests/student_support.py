"""A student's computer: environments without linclass, and what comes out of `grader.export()`."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile

import nbformat
import platformdirs
import uv
from filelock import FileLock
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from linclass.authoring.release.student_folder import CHECKS_NEED
from support import save

# Read now, before the tests get a private cache. Delete the folder to test newer releases.
KEPT = platformdirs.user_cache_path("linclass-tests")
JUPYTER = ("jupyterlab>=4,<5", "notebook>=7,<8", "nbgitpuller")


def plain_environ(**more):
    """Without what would let a student's Python find linclass."""
    ours = ("PYTHONPATH", "VIRTUAL_ENV", "PYTHONDONTWRITEBYTECODE")
    return {key: value for key, value in os.environ.items() if key not in ours} | more


def make_environment(folder, *arguments):
    """Its Python. `arguments` are for `uv pip install`."""
    python, cache = folder / "bin/python", ("--cache-dir", KEPT / "uv")
    for command in (
        ("venv", "--python", sys.executable, folder),
        ("pip", "install", "--python", python, "--only-binary", ":all:", *arguments),
    ):
        subprocess.run([uv.find_uv_bin(), *cache, "-q", *command], check=True, env=plain_environ())
    return python


def kept_environment(*arguments):
    folder = KEPT / hashlib.sha256(repr((sys.version, arguments)).encode()).hexdigest()[:12]
    KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / "ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            make_environment(folder, *arguments)
            (folder / "ready").touch()
    return folder / "bin/python"


def newest_libraries():
    """It has Jupyter too, and neither otter nor linclass."""
    return kept_environment(*CHECKS_NEED.values(), "ipykernel>=6.29,<7", *JUPYTER)


def oldest_libraries():
    """The rest is of the same age, as on a hub that is left alone, and IPython is older still."""
    floors = [line.partition(",")[0].replace(">=", "==") for line in CHECKS_NEED.values()]
    return kept_environment(*floors, "ipykernel", "ipython==7.34.0", "--exclude-newer=2024-02-01")


def hand_out(release, folder):
    for name, content in release.student_files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def run_file(notebook, path, python=sys.executable, **environ):
    """Save it and run it as nbconvert would, but past errors. Returns it with its outputs."""
    ran, manager = nbformat.read(save(notebook, path), 4), AsyncKernelManager()
    command = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    manager._kernel_spec = KernelSpec(argv=command, language="python")
    client = NotebookClient(ran, manager, timeout=1200, allow_errors=True)
    return client.execute(cwd=str(path.parent), env=plain_environ(**environ), cleanup_kc=True)


def shown_by(cell):
    outputs = cell.get("outputs", ())
    texts = (out.get("text") or out.get("data", {}).get("text/plain") for out in outputs)
    errors = (f"{out['ename']}: {out['evalue']}" for out in outputs if "ename" in out)
    return "".join([*filter(None, texts), *errors])


def checklist_of(ran):
    """What the last cell says of each question."""
    rows = (line.partition(": ") for line in shown_by(ran.cells[-1]).splitlines())
    return {name: text for name, _, text in rows if name[1:].isdigit()}


def handed_in(archive):
    """The name of the notebook in an exported zip, and its cells by id."""
    with zipfile.ZipFile(archive) as members:
        (name,) = (name for name in members.namelist() if name.endswith(".ipynb"))
        notebook = json.loads(members.read(name))
    nbformat.validate(notebook)
    return name, {cell["id"]: cell for cell in notebook["cells"]}


def has_a_plot(cell):
    return any("image/png" in output.get("data", ()) for output in cell["outputs"])


def errors_in(ran):
    """Warnings count too."""
    outputs = (output for cell in ran.cells for output in cell.get("outputs", ()))
    bad = (out for out in outputs if "ename" in out or out.get("name") == "stderr")
    return [shown_by({"outputs": [output]}) for output in bad]
