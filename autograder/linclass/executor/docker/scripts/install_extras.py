"""Runs when the image is built, and installs the packages of extras.json."""

import json
import subprocess
import sys
from pathlib import Path


def installs(*arguments: str) -> bool:
    options = "--quiet", "--prefer-binary", "--no-cache-dir", "--disable-pip-version-check"
    command = [sys.executable, "-m", "pip", "install", *options, *arguments]
    return subprocess.run(command).returncode == 0


def main() -> None:
    kept, extras = json.loads(Path(__file__).with_name("extras.json").read_bytes())
    if not extras:
        return
    if installs("--only-binary=:all:", *kept, *(line for _, line, _ in extras)):
        return
    # Another version is better than none. The grader says which ones differ, as without Docker.
    for name, line, is_conda in extras:
        # Under pip, a conda name may be another package or none, so we run no build script of it.
        options = ["--only-binary=:all:"] if is_conda else []
        choices = dict.fromkeys((line, name))
        if chosen := next((one for one in choices if installs(*options, *kept, one)), None):
            kept.append(chosen)
        elif not is_conda:
            sys.exit(f"linclass: pip cannot install {line}.")


if __name__ == "__main__":
    main()
