"""The grading image. It is named for what is in it, and holds no test and no submission."""

import io
import json
import os
import sys
import tarfile
from pathlib import Path

import click

from linclass.common.autograder import Autograder
from linclass.common.fingerprint import digest, package_files
from linclass.common.places import PACKAGE
from linclass.common.terminal import printable
from linclass.executor.docker.client import docker
from linclass.executor.docker.extras import extra_packages, own_needs
from linclass.model.errors import UserError

_NEWEST_PYTHON = (3, 14)
_LOG_LINES = 20
_SCRIPTS = (
    "container/scripts/setup.sh",
    "docker/scripts/Dockerfile",
    "docker/scripts/install_extras.py",
    "docker/scripts/run_batch",
)


def ready_image(autograder: Autograder, pins: Path) -> str:
    """The image's name. It is built unless the engine has it."""
    usual = "python:{}.{}-slim".format(*min(sys.version_info[:2], _NEWEST_PYTHON))
    base = os.environ.get("LINCLASS_BASE_IMAGE") or usual
    context = _context(autograder, pins.read_text("utf-8"))
    parts = (part for name, content in context.items() for part in (name.encode(), content))
    image = f"linclass-grader:{digest(base.encode(), *parts)[:16]}"
    if not docker("image", "inspect", image)[0]:
        _build(image, base, context)
    return image


def _context(autograder: Autograder, pins: str) -> dict[str, bytes]:
    extras = extra_packages(autograder, pins)
    # Read as text, since a shell cannot run a script that has Windows line endings.
    scripts = (PACKAGE / "executor" / name for name in _SCRIPTS)
    return {
        **{path.name: path.read_text("utf-8").encode() for path in scripts},
        "requirements.txt": pins.encode(),
        "extras.json": json.dumps([own_needs() if extras else [], extras]).encode(),
        **{
            path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
            for path in package_files()
            if path.suffix == ".py"
        },
    }


def _build(image: str, base: str, context: dict[str, bytes]) -> None:
    click.echo(f"Building the image {image}. The first build takes a few minutes.", err=True)
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in context.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    options = "--tag", image, "--build-arg", f"BASE={base}", "--force-rm"
    is_built, log = docker("build", *options, "-", given=packed.getvalue(), seconds=None)
    if not is_built:
        click.echo("\n".join(map(printable, log.splitlines()[-_LOG_LINES:])), err=True)
        raise UserError(
            f"Docker could not build the grading image from {base}. The lines above say why. "
            "A build needs the internet and about 2 GB of disk."
        )
