"""`linclass review`."""

import contextlib
import getpass
import signal
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path

import click

from linclass.common.terminal import printable
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import FolderInUse, ResultsFolder
from linclass.grades.manual.merge import merge_what_is_sound
from linclass.model.errors import UserError
from linclass.review.app import make_app
from linclass.review.desk import Desk
from linclass.review.guard import Guard
from linclass.review.publisher import publishing
from linclass.review.server import HOST, USUAL_PORT, listen, serve
from linclass.review.team import Team


def review(path: Path, name: str | None, port: int | None, opens_browser: bool) -> None:
    folder = ResultsFolder(path.resolve())
    if not (results := folder.load()):
        raise UserError(f"{path} holds no results. Name the folder that `grade -o` wrote.")
    with _only_server(folder, path):
        # First, so that no answer is handed out whose score is still only in the sheet.
        for note in merge_what_is_sound(folder, results)[0].notes:
            click.echo(printable(note), err=True)
        with DecisionStore(folder.path) as store:
            _serve(Desk(folder, store), name or getpass.getuser(), port, opens_browser)
    click.echo("Stopped. Every change is saved.")


@contextlib.contextmanager
def _only_server(folder: ResultsFolder, path: Path) -> Iterator[None]:
    """Two servers would hand out the same answers."""
    try:
        lock = folder.lock("review-lock", wait=0)
    except FolderInUse:
        place = f"{path} is already open in linclass review, at port {Team(folder).port}"
        raise UserError(f"{place}. Use your private link to it, or stop that one first.") from None
    with lock:
        yield


def _serve(desk: Desk, name: str, wanted_port: int | None, opens_browser: bool) -> None:
    def on_trouble(trouble: str) -> None:
        desk.trouble = trouble
        if trouble:
            click.echo(printable(trouble), err=True)

    team, guard, run = desk.team, Guard(desk.team), desk.snapshot().run
    threading.Thread(target=lambda: list(map(run.pile, run.questions)), daemon=True).start()
    app = make_app(desk, guard)
    with listen(wanted_port, team.port or USUAL_PORT) as listener:
        port, earlier_port = listener.getsockname()[1], team.port
        secret = team.admit_instructor(name)
        team.remember_port(port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with publishing(desk.folder.path, on_trouble), contextlib.suppress(KeyboardInterrupt):
            if earlier_port not in (0, port):
                click.echo(f"Earlier links name port {earlier_port}. Change it to {port} in them.")
            click.echo(f"Reviewing {printable(run.results.assignment.title)} as {name}.")
            click.echo(f"Your private link: http://{HOST}:{port}/?key={secret}")
            click.echo("Make links for other graders under Team. Press Ctrl+C to stop.")
            if opens_browser:
                address = f"http://{HOST}:{port}/?ticket={guard.ticket(secret)}"
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            serve(app, listener)
