"""policy.json: a results folder's own copy of what course.toml says about it.

results.json holds one too, but only a command that has locked the folder may rewrite that.
"""

from pathlib import Path

import msgspec

from linclass.common.files import make_folder_like_parent, write_atomically
from linclass.common.output_folder import PRIVATE
from linclass.model.errors import UserError
from linclass.model.policy import Policy

POLICY_NAME = "policy.json"


class PolicyFile:
    def __init__(self, folder: Path) -> None:
        self._path, self._flag = folder / POLICY_NAME, folder / PRIVATE / "pages-are-behind"

    def load(self) -> Policy | None:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Policy)
        except FileNotFoundError:
            return None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UserError(
                f"{self._path} is damaged or is not from linclass ({error}). "
                "Move it out of the folder and run the command again."
            ) from error

    def save(self, policy: Policy | None) -> None:
        """Only after `load`, which refuses a file that is not ours."""
        results = self._path.with_name("results.json")
        if policy is None:
            self._path.unlink(missing_ok=True)
        else:
            like = results if results.exists() else None
            write_atomically(self._path, msgspec.json.encode(policy), like)

    @property
    def pages_are_behind(self) -> bool:
        """Whether the policy has changed since the folder's pages and tables were written."""
        return self._flag.exists()

    @pages_are_behind.setter
    def pages_are_behind(self, are_behind: bool) -> None:
        if are_behind:
            make_folder_like_parent(self._flag.parent)
            self._flag.touch()
        else:
            self._flag.unlink(missing_ok=True)
