"""Where this package and its own files lie."""

from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parents[1]
PACKAGED_COURSE = PACKAGE / "packaged_course"


def cache_folder() -> Path:
    return user_cache_path("linclass")
