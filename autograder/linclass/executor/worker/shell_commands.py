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
# These exit with 1 to say "no".
_ASKS = re.compile(r"\s*([ef]?grep|diff|cmp)\b[^|;&>`$]*")
_OWN_ERROR = re.compile(
    r"^(Syntax|Indentation|Name|UnboundLocal|Type|Index|ZeroDivision|Assertion)Error\b.*\s*\Z", re.M
)
_MAY_BE_OURS = re.compile(r"denied|not permitted|not found|No such file|No module named|Errno")


class _Shell(subprocess.Popen[bytes]):
    wait = subprocess.Popen.wait  # not the witness's, which doubts every failure


def _fails_anywhere(command: str, exit_code: int, printed: str) -> bool:
    """Whether a search found nothing, or a script has an ordinary mistake."""
    is_plain = _ASKS.fullmatch(command.split("|")[-1]) or _OWN_ERROR.search(printed)
    return exit_code == 1 and bool(is_plain) and not _MAY_BE_OURS.search(printed)


class ShellCommands:
    def __init__(self, witness: Witness, folder: Folder, may_run: bool) -> None:
        self._witness, self._folder, self._may_run = witness, folder, may_run
        os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.defpath])

    def run(self, command: str) -> str:
        """Returns what it printed."""
        # A download cannot work, and might first empty the file that we provide.
        if self._may_run and not (_INSTALLS.search(command) or "://" in command):
            self._folder.was_written = True
            with _Shell(
                command,
                shell=True,
                executable="/bin/bash" if os.path.exists("/bin/bash") else None,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            ) as shell:
                printed = shell.communicate()[0].decode(errors="replace")
            if shell.returncode and not _fails_anywhere(command, shell.returncode, printed):
                self._folder.skipped_commands += command
                self._witness.program_failed()
            return printed
        if _INSTALLS.search(command) or _ONLY_READS.search(command):
            self._witness.doubt(needs.PROCESS)
        else:
            self._folder.skipped_commands += command
            self._witness.skipped(needs.PROCESS)
        return ""
