"""Who may use the app. Only digests of their secrets are stored, so the folder cannot leak one."""

import hashlib
import secrets
import threading
import unicodedata

import msgspec
from msgspec import Struct, field

from linclass.common.files import make_folder_like_parent, write_atomically
from linclass.grades.folder import DAMAGED_JSON, ResultsFolder
from linclass.model.errors import UserError

MAX_NAME_LENGTH = 60
_LINKS_KEPT = 50  # the instructor gets a new one at each start


class Grader(Struct):
    name: str
    is_instructor: bool = False
    digests: list[str] = []  # of their secrets; empty once revoked


class _Stored(Struct):
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    port: int = 0
    graders: list[Grader] = []


def page_pass(secret: str) -> str:
    """Opens the app's own files and no data. The secret cannot be worked out from it."""
    return _digest(f"page {secret}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _stored_form(secret: str) -> str:
    return f"{_digest(secret)}.{_digest(page_pass(secret))}"


class Team:
    def __init__(self, folder: ResultsFolder) -> None:
        self._path, self._lock = folder.private / "graders.json", threading.Lock()
        try:
            self._stored = msgspec.json.decode(self._path.read_bytes(), type=_Stored)
        except FileNotFoundError:
            self._stored = _Stored()
        except DAMAGED_JSON as error:
            advice = "Delete it, and make new links for your graders. No score is lost."
            raise UserError(f"{self._path} is damaged. {advice}") from error

    @property
    def id(self) -> str:
        """Tells this folder's app from another's in one browser."""
        return self._stored.id

    @property
    def graders(self) -> list[Grader]:
        return list(self._stored.graders)

    @property
    def port(self) -> int:
        """The one in the links that were handed out, or 0."""
        return self._stored.port

    def remember_port(self, port: int) -> None:
        with self._lock:
            self._stored.port = port
            self._save()

    def holder_of(self, secret: str) -> Grader | None:
        wanted = _stored_form(secret)
        return next((grader for grader in self.graders if wanted in grader.digests), None)

    def accepts_pass(self, text: str) -> bool:
        ending = f".{_digest(text)}"
        return any(one.endswith(ending) for grader in self.graders for one in grader.digests)

    def admit_instructor(self, name: str) -> str:
        """A further secret for the person who starts the app. Their earlier ones still work."""
        with self._lock:
            grader = self._find(name) or self._add(name)
            grader.is_instructor = True
            return self._issue(grader, keep=grader.digests[-_LINKS_KEPT:])

    def invite(self, name: str) -> tuple[Grader, str]:
        with self._lock:
            grader = self._find(name) or self._add(name)
            if grader.digests:
                raise UserError(f"{grader.name} already has a link. Use another name.")
            return grader, self._issue(grader, keep=[])

    def renew(self, name: str) -> tuple[Grader, str]:
        """A secret in place of all their earlier ones."""
        with self._lock:
            grader = self.known(name)
            return grader, self._issue(grader, keep=[])

    def revoke(self, name: str) -> None:
        with self._lock:
            grader = self.known(name)
            grader.digests, grader.is_instructor = [], False
            self._save()

    def _find(self, name: str) -> Grader | None:
        wanted = _tidy(name).casefold()
        return next((one for one in self.graders if one.name.casefold() == wanted), None)

    def known(self, name: str) -> Grader:
        if grader := self._find(name):
            return grader
        raise UserError(f"There is no grader named {name}.")

    def _add(self, name: str) -> Grader:
        self._stored.graders.append(grader := Grader(_tidy(name)))
        return grader

    def _issue(self, grader: Grader, keep: list[str]) -> str:
        secret = secrets.token_hex(20)
        grader.digests = [*keep, _stored_form(secret)]
        self._save()
        return secret

    def _save(self) -> None:
        make_folder_like_parent(self._path.parent)
        write_atomically(self._path, msgspec.json.encode(self._stored))


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise UserError(f"A grader's name must be 1 to {MAX_NAME_LENGTH} printable characters.")
    return name
