"""Gradescope's export: `submission_<id>` folders, and `submission_metadata.yml` to say whose."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Struct

from linclass.lms.system import System
from linclass.model.limits import MB
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized
from linclass.submissions.files.tree import GRADESCOPE_METADATA as METADATA
from linclass.submissions.files.tree import File, Folder, Item, Unusable
from linclass.submissions.files.zips import READ_ERRORS

_MAX_METADATA_BYTES = 1024 * MB
_MAX_KEPT_BYTES = 4 * MB  # without the test results
_MAX_YAML_DEPTH = 20
_CHUNK_BYTES = MB
_KEY = re.compile(rb"^(?:\w|  :)", re.M)  # a submission, or one of its own keys
_BULKY_KEYS = (b"  :results:", b"  :history:")
_DOCUMENT_MARKER = re.compile(rb"^(?:---|\.\.\.) *\r?$", re.M)
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)[.\d]* ?(?:([+-]\d\d):?(\d\d))?")


class _Submitter(Struct, rename=":{}".format):
    name: str = ""
    sid: str = ""
    email: str = ""


class _Submission(Struct, rename=":{}".format):
    submitters: Annotated[list[_Submitter], Meta(min_length=1, max_length=100)]
    created_at: str = ""


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    file = next((item for item in items if item.name == METADATA), None)
    if not isinstance(file, File):
        return [], list(items)
    others = [item for item in items if item is not file]
    try:
        with file.open() as stream:
            metadata = _read_metadata(stream)
    except READ_ERRORS as error:
        problem = f"{METADATA} cannot be read, so the students are not known: {error}"
        return [], [*others, Unusable(METADATA, " ".join(problem.split())[:300])]
    by_name = {item.name: item for item in others}
    drafts = [_draft(name, fields, by_name.get(name)) for name, fields in metadata.items()]
    return drafts, [item for item in others if item.name not in metadata]


def _draft(name: str, fields: Any, item: Item | None) -> Draft:
    attempt = Attempt(name, (Student(name),), "gradescope")
    contents = [("" if isinstance(item, Folder) else name, item)] if item else []
    try:
        submission = msgspec.convert(fields, _Submission)
        time = _time(submission.created_at)
    except (msgspec.ValidationError, ValueError):
        attempt.problem = f"{METADATA} does not say who handed this in, or when."
        return Draft(attempt, contents)
    attempt.students = tuple(_student(person, name) for person in submission.submitters)
    attempt.submitted_at = time.isoformat() if time else ""
    return Draft(attempt, contents, (time.timestamp(),) if time else ())


def _student(person: _Submitter, submission: str) -> Student:
    ids = [text for text in (person.sid, person.email) if text not in ("", "~", "null")]
    # A name alone is no id: it would make one student of two namesakes.
    return Student(ids[0] if ids else f"{submission} {person.name}", person.name, tuple(ids[1:]))


def _time(text: str) -> datetime | None:
    found = _TIME.match(text)
    return found and datetime.fromisoformat(
        f"{found[1]}T{found[2]}{found[3] or '+00'}:{found[4] or '00'}"
    )


def _read_metadata(stream: IO[bytes]) -> dict[str, Any]:
    import yaml  # here, since no other kind of download needs it

    kept = bytearray()
    for part in _without_results(stream):
        kept += part
        if len(kept) > _MAX_KEPT_BYTES:
            raise ValueError(f"it has more than {_MAX_KEPT_BYTES // MB} MB besides test results.")
    # Real exports can have document markers between submissions.
    text = _DOCUMENT_MARKER.sub(b"", kept)
    # This loader leaves every value as text, so a student number keeps its leading zeros.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_YAML_DEPTH:  # loading it could overflow the C stack
                raise ValueError("it is nested too deeply.")
        return msgspec.convert(yaml.load(text, loader), dict[str, Any])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise ValueError(error) from None


def _without_results(stream: IO[bytes]) -> Iterator[bytes]:
    """Every test's output for every attempt is in the file, and would take minutes to parse."""
    is_bulky, size = False, 0
    for chunk in iter(partial(stream.read, _CHUNK_BYTES), b""):
        chunk += stream.readline(_CHUNK_BYTES)
        size += len(chunk)
        if size > _MAX_METADATA_BYTES:
            raise ValueError(f"it is larger than {_MAX_METADATA_BYTES // MB} MB.")
        start = 0
        for key in _KEY.finditer(chunk):
            if not is_bulky:
                yield chunk[start : key.start()]
            start = key.start()
            is_bulky = chunk.startswith(_BULKY_KEYS, start)
        if not is_bulky:
            yield chunk[start:]


SYSTEM = System(
    "gradescope",
    "Gradescope",
    recognize,
    "Gradescope takes no upload of feedback, so send each student their own folder.",
)
