"""Listening on the loopback address."""

import logging
import os
import socket

from flask import Flask
from waitress.server import create_server

from linclass.model.errors import UserError
from linclass.review.app import MAX_REQUEST_BYTES

HOST = "127.0.0.1"
USUAL_PORT = 8642

_THREADS = 12
_MAX_CONNECTIONS = 400  # a browser keeps up to six open


def listen(wanted: int | None, usual: int) -> socket.socket:
    """On the `wanted` port or, without one, on the `usual` port or any that is free."""
    try:
        return _bound(usual if wanted is None else wanted)
    except OSError as error:
        if wanted is None:
            return _bound(0)
        cause = os.strerror(error.errno or 0)
        raise UserError(f"Port {wanted} cannot be used ({cause}). Choose another.") from error


def _bound(port: int) -> socket.socket:
    return socket.create_server((HOST, port))


def serve(app: Flask, listener: socket.socket) -> None:
    """Until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_MAX_CONNECTIONS,
        max_request_body_size=MAX_REQUEST_BYTES,
        ident="linclass",
    ).run()
