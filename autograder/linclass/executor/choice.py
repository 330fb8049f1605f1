"""Where notebooks run: on this computer itself, or all in one container."""

import os
from typing import Any, NamedTuple

from linclass.executor.confine.host import can_confine
from linclass.executor.cores import available_cores
from linclass.executor.docker.client import NoDocker, docker_cores
from linclass.executor.docker.pool import DockerPool
from linclass.executor.engine.pool import Engine, Pool
from linclass.executor.wire.jobs import Job

AnyPool = Pool[Any] | DockerPool[Any]


class Place(NamedTuple):
    is_container: bool
    cores: int


def choose_place(docker: bool, confined: bool) -> Place:
    """Raises `NoDocker` if it must be a container and no engine answers."""
    if not docker and (can_confine() if confined else hasattr(os, "fork")):
        return Place(False, available_cores())
    try:
        return Place(True, docker_cores())
    except NoDocker as error:
        need = "--docker" if docker else "Grading safely on this computer"
        raise NoDocker(f"{need} needs Docker. {error}") from None


def open_pool(engine: Engine, job: Job, size: int) -> AnyPool:
    return DockerPool(job, size) if job.image else Pool(engine, job, size)
