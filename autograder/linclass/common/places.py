"""Where this package and its own files lie."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
PACKAGED_COURSE = PACKAGE / "packaged_course"


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "linclass")
