"""A notebook's `!commands`. Where otter would run them, so do we, under the same confinement."""

import os
import re
import subprocess
import sys

from linclass.executor import needs
from linclass.executor.worker.folder import Folder
from linclass.executor.worker.witness import Witness

_INSTALLS = re.compile(r"\b(pip3?|conda|mamba)\b")
_ONLY_READS = re.compile(r"^\s*(ls|dir|pwd|cat|head|echo)\b[^>]*$")


class ShellCommands:
    def __init__(self, witness: Witness, folder: Folder, may_run: bool) -> None:
        self._witness, self._folder, self._may_run = witness, folder, may_run
        os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.defpath])

    def run(self, command: str) -> str:
        """Returns what it printed."""
        # A download cannot work, and might first empty the file that we provide.
        if self._may_run and not (_INSTALLS.search(command) or "://" in command):
            self._folder.was_written = True
            finished = subprocess.run(
                command,
                shell=True,
                executable="/bin/bash" if os.path.exists("/bin/bash") else None,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            if finished.returncode:
                self._folder.skipped_commands += command
            return finished.stdout.decode(errors="replace")
        if _INSTALLS.search(command) or _ONLY_READS.search(command):
            self._witness.doubt(needs.PROCESS)
        else:
            self._folder.skipped_commands += command
            self._witness.skipped(needs.PROCESS)
        return ""
