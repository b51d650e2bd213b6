"""What the tests that play between processes share."""

import json
import pathlib
import socket
import subprocess
import tempfile
import time
import unittest


class Player:
    """One running program, with what it says in files."""

    def __init__(self, program, folder, settings, options):
        self.home = pathlib.Path(tempfile.mkdtemp(dir=folder))
        (self.home / "settings.ini").write_text(settings)
        with open(self.home / "out", "w") as out, open(self.home / "err", "w") as err:
            self.process = subprocess.Popen(
                [program, "--headless", "--report", "--config-dir", self.home, *options],
                stdout=out, stderr=err)

    def said(self, start=""):
        lines = [line.partition(": ")[2] for line in (self.home / "err").read_text().splitlines()]
        return [line for line in lines if line.startswith(start)]

    def wait_for(self, words, seconds=30):
        deadline = time.monotonic() + seconds
        while not any(words in line for line in self.said()):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise AssertionError(f"never said {words!r}, but {self.said()}")
            time.sleep(0.05)

    def status(self, seconds=60):
        return self.process.wait(seconds)

    def report(self):
        return json.loads((self.home / "out").read_text())


class LoopbackCase(unittest.TestCase):
    """Has a free port on loopback, and ends the programs that it starts."""

    def setUp(self):
        self.folder = tempfile.TemporaryDirectory()
        self.addCleanup(self.folder.cleanup)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def launch(self, program, settings, options):
        player = Player(program, self.folder.name, settings, options)
        self.addCleanup(player.process.wait)
        self.addCleanup(player.process.kill)
        return player
