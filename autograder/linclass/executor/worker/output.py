"""Printed text, kept up to a limit."""

import contextlib
import io

from linclass.model.limits import MAX_PRINTED_CHARACTERS


class _CappedText(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED_CHARACTERS - self.tell())])
        return len(text)


def is_plain_output(stream: object) -> bool:
    return type(stream) in (io.TextIOWrapper, io.StringIO, _CappedText)


def capture_output() -> contextlib.AbstractContextManager[io.StringIO]:
    return contextlib.redirect_stdout(_CappedText())
