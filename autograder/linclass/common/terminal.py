"""Users' text on its way to a terminal."""


def printable(text: str) -> str:
    """One line, with no control codes and no bytes from another encoding."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)
