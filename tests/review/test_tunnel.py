"""The SSH tunnel of docs/review.md, through a real sshd on loopback."""

import contextlib
import getpass
import os
import re
import shlex
import shutil
import socket
import subprocess

import pytest

from review_support import eventually, numbered, store_class, totals
from support import REPOSITORY

pytestmark = pytest.mark.thorough


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def listening(command, port):
    def is_ready():
        assert process.poll() is None, f"{command[0]} ended."
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", port))

    with subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL) as process:
        try:
            eventually(is_ready)
            yield
        finally:
            process.terminate()


def test_a_grader_works_through_the_documented_tunnel(tmp_path, folder, serve, sit_down):
    sshd = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (sshd and shutil.which("ssh")):
        pytest.skip("OpenSSH is not installed")
    if os.getuid() == 0:
        os.makedirs("/run/sshd", mode=0o755, exist_ok=True)  # as its service would
    server = serve(store_class(folder, numbered(1)))
    ssh_port, local_port = free_port(), free_port()
    guide = (REPOSITORY / "docs/review.md").read_text("utf-8")
    for key in "host", "bo":
        subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", tmp_path / key], check=True)
    limits = re.search(r"^(restrict,.*) ssh-ed25519", guide, re.M)[1].replace(
        "8642", str(server.port)
    )
    (tmp_path / "authorized").write_text(f"{limits} {(tmp_path / 'bo.pub').read_text()}")
    (tmp_path / "known").write_text(f"[127.0.0.1]:{ssh_port} {(tmp_path / 'host.pub').read_text()}")
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{ssh_port}\nHostKey {tmp_path / 'host'}\nPidFile none\n"
        f"AuthorizedKeysFile {tmp_path / 'authorized'}\nStrictModes no\n"
        "AuthenticationMethods publickey\n"
    )
    (tmp_path / "ssh_config").write_text(
        f"Port {ssh_port}\nIdentityFile {tmp_path / 'bo'}\nIdentitiesOnly yes\nIdentityAgent none\n"
        f"UserKnownHostsFile {tmp_path / 'known'}\nBatchMode yes\n"
    )
    ssh, account = ["ssh", "-F", tmp_path / "ssh_config"], f"{getpass.getuser()}@127.0.0.1"
    documented = re.search(r"^ssh (.*) \S+@\S+$", guide, re.M)[1]
    options = shlex.split(re.sub(r"8642(.*)8642", rf"{local_port}\g<1>{server.port}", documented))

    with (
        listening([sshd, "-D", "-e", "-f", tmp_path / "sshd_config"], ssh_port),
        listening([*ssh, *options, account], local_port),
    ):
        bo = sit_down(server.invite("Bo").replace(f":{server.port}/", f":{local_port}/"))
        bo.go("grade?question=w01")
        bo.press("f")
        bo.sees("Graded by Bo")
        assert server.ask("/api/pages/students", secret="", port=local_port)[0] == 401
        shell = subprocess.run([*ssh, account, "echo", "in"], capture_output=True, timeout=120)
        assert (shell.returncode, shell.stdout) == (1, b""), "the key opens no shell"
    assert totals(folder)["s00"].current("w01") == 3
