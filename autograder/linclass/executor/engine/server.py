"""The engine's first process: it imports the libraries once, and forks a judge for each core."""

import gc
import os
import socket
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path

from linclass.executor.confine.family import kill_groups_below
from linclass.executor.confine.workspace import remove_tree
from linclass.executor.wire.forks import Forks, fork, serve_forks
from linclass.executor.worker.libraries import load_libraries


def main(control_descriptor: int) -> None:
    gc.disable()
    load_libraries()
    from linclass.executor.judge.main import run_judge
    from linclass.executor.wire.progress import Progress
    from linclass.executor.worker.warm_server import run_warm_server

    sys.dont_write_bytecode = True
    gc.freeze()
    gc.enable()

    def become_judge(connection: socket.socket) -> None:
        progress = Progress()
        ours, theirs = socket.socketpair()

        def become_warm_server() -> None:
            connection.close()
            ours.close()
            run_warm_server(theirs, progress)

        # Before the judge has heard what it is to grade, so that no worker inherits any of it.
        fork(become_warm_server)
        theirs.close()
        run_judge(Connection(connection.detach()), Forks(ours), progress, scratch)

    scratch = Path(tempfile.mkdtemp(prefix="linclass-")).resolve()
    try:
        if os.geteuid() == 0:
            scratch.chmod(0o711)  # workers run as other users
        serve_forks(socket.socket(fileno=control_descriptor), become_judge, kill_groups_below)
    finally:
        # This also runs when the command is killed, since that closes the socket.
        remove_tree(scratch)
    os._exit(0)
