"""Wheel build hook: ship the course inside the package. An editable install reads the checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IncludeCourse(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            for part in ("solutions", "data", "requirements.txt"):
                source = str(Path(self.root, part))
                build_data["force_include"][source] = f"linclass/packaged_course/{part}"
