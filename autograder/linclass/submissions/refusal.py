"""Why a file needs review, and the limits past which one does."""

from linclass.model.limits import MB

MAX_FILE_BYTES = 128 * MB  # one file, or all that a submission unpacks to
MAX_ENTRIES = 1000  # files in one submission
MAX_ZIP_DEPTH = 2  # a zip within a zip
MAX_CELLS = 3000
MAX_CODE_BYTES = 4 * MB


class NeedsReview(Exception):
    """The message is the cause, as a sentence for staff and for the student."""

    @property
    def reason(self) -> str:
        # It may quote a file's name, and those need not be valid Unicode.
        return str(self).encode(errors="replace").decode()
