"""The zip behind `linclass grade NAME`, built once for each state of its sources."""

from collections.abc import Callable
from pathlib import Path

from linclass.authoring.course import Course
from linclass.common.files import write_atomically
from linclass.common.fingerprint import digest, digest_files, software_digest
from linclass.common.places import cache_folder


def built_autograder(
    course: Course, name: str, seed: int, before_building: Callable[[], object]
) -> Path:
    sources = digest_files(course.sources(name), course.root)
    key = digest(f"{sources} {seed} {software_digest()}".encode())
    path = cache_folder() / f"{name}-{key}.zip"
    if not path.exists():
        before_building()
        from linclass.authoring.release.assemble import build_release

        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, build_release(course, name, seed).autograder_zip)
    return path
