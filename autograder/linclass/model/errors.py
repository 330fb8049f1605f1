"""The one exception that the command line prints as a single line."""


class UserError(Exception):
    """Something the person at the keyboard can put right. The message says how."""
