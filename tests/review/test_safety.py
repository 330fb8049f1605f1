"""Who the real server answers, and what it keeps of their secrets."""

import json
import os
import socket
import sys

import psutil
import pytest

from review_support import Server, eventually, numbered, store_class
from support import linclass


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return store_class(tmp_path_factory.mktemp("safety") / "results", numbered(2))


@pytest.fixture(scope="module")
def server(results):
    running = Server(results)
    yield running
    running.stop()


def secret_in(link):
    return link.rpartition("=")[2]


def test_it_listens_on_loopback_only(server):
    process = psutil.Process(server.process.pid)
    sockets = [one for p in (process, *process.children()) for one in p.net_connections()]
    listening = [tuple(one.laddr) for one in sockets if one.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", server.port)]


@pytest.mark.parametrize("path", ["/", "/static/scripts/main.js", "/api/pages/students", "/none"])
def test_every_request_needs_a_secret(server, path):
    assert server.ask(path)[0] == (404 if path == "/none" else 200)
    for secret in "", "wrong", server.secret[:-1]:
        assert server.ask(path, secret=secret)[0] == 401
    assert server.ask(f"{path}?key=wrong", secret="")[0] == 401


def test_the_cookie_that_other_ports_see_opens_no_data(server):
    status, page, headers = server.ask(f"/?key={server.secret}", secret="")
    cookie = headers["Set-Cookie"].partition(";")[0]
    assert status == 200 and server.secret not in cookie + page and "simulated" not in page
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert server.ask("/", secret="", Cookie=cookie)[0] == 200
    assert server.ask("/api/pages/students", secret="", Cookie=cookie)[0] == 401
    assert server.ask("/api/pulse", {}, secret=secret_in(cookie), Cookie=cookie)[0] == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "grades.example"},
        {"Host": "localhost.example:8642"},
        {"Host": "127.0.0.1.example"},
        {"Origin": "http://grades.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site", "Sec_Fetch_Dest": "document"},
    ],
)
def test_other_hosts_and_sites_are_refused_even_with_a_secret(server, headers):
    assert server.ask("/api/pages/students", **headers)[0] == 403
    assert server.ask("/api/team/invite", {"name": "Mallory"}, **headers)[0] == 403
    assert "Mallory" not in server.ask("/api/pages/team")[1]


def test_a_link_can_be_clicked_in_web_mail_but_not_framed(server):
    link, site = f"/?key={server.secret}", {"Sec_Fetch_Site": "cross-site", "secret": ""}
    assert server.ask(link, Sec_Fetch_Dest="document", **site)[0] == 200
    assert server.ask(link, Sec_Fetch_Dest="iframe", **site)[0] == 403


def test_only_the_instructor_makes_and_revokes_links(server):
    first = secret_in(server.invite("Bo"))
    assert json.loads(server.ask("/api/pulse", {}, first)[1])["grader"] == "Bo"
    for action in "invite", "renew", "revoke":
        assert server.ask(f"/api/team/{action}", {"name": "Ada"}, first)[0] == 403
    for name in " bo ", "", "x" * 61, "a\x1bb":
        assert server.ask("/api/team/invite", {"name": name})[0] == 400
    assert server.ask("/api/team/revoke", {"name": "Ada"})[0] == 400
    second = server.ask("/api/team/renew", {"name": "Bo"})[1].split("key=")[1][:40]
    assert [server.ask("/api/pulse", {}, one)[0] for one in (first, second)] == [401, 200]
    server.ask("/api/team/revoke", {"name": "Bo"})
    assert server.ask("/api/pulse", {}, second)[0] == 401


def test_links_survive_a_restart_and_the_folder_holds_no_secret(folder, serve, server):
    first = serve(store_class(folder, numbered(1)))
    secrets = first.secret, secret_in(first.invite("Cy"))
    assert server.ask("/api/pulse", {}, first.secret)[0] == 401, "that is another folder's"
    first.stop()
    assert first.process.returncode == 0
    second = serve(folder, port=None)
    assert second.port == first.port
    assert [second.ask("/api/pulse", {}, secret)[0] for secret in secrets] == [200, 200]
    second.stop()
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert b"Cy" in stored and not any(secret.encode() in stored for secret in secrets)


def test_the_browser_is_started_without_the_secret(tmp_path, folder, serve, monkeypatch):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(
        f"#!{sys.executable}\nimport sys\nopen({str(opened)!r}, 'w').write(sys.argv[1])"
    )
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    server = serve(store_class(folder, numbered(1)), opens_browser=True)
    address = eventually(lambda: opened.exists() and opened.read_text())
    path = address.removeprefix(f"http://127.0.0.1:{server.port}")
    assert server.secret not in address
    assert [server.ask(path, secret="")[0] for _ in range(2)] == [200, 401]


def test_what_stops_it_from_starting_is_said_in_one_line(tmp_path, folder, results, server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        cases = {
            "holds no results": [tmp_path / "missing"],
            f"already open in linclass review, at port {server.port}": [results],
            "cannot be used": [store_class(folder, numbered(1)), "--port", taken.getsockname()[1]],
        }
        for message, arguments in cases.items():
            done = linclass("review", *arguments, "--no-browser", timeout=120)
            assert done.returncode == 1 and message in done.stderr
            assert len(done.stderr.splitlines()) == 1
    assert not os.path.exists(tmp_path / "missing")
