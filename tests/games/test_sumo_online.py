#!/usr/bin/env python3
"""test_sumo_online.py PROGRAM: plays the rollback example between two processes on loopback."""

import subprocess
import sys
import time
import unittest

from loopback import LoopbackCase

PROGRAM = sys.argv.pop(1)


class Sumo(LoopbackCase):
    def play(self, role):
        process = self.enterContext(
            subprocess.Popen([PROGRAM, role, str(self.port)], stdout=subprocess.PIPE, text=True))
        self.addCleanup(process.kill)
        return process

    def test_both_tell_the_same_result(self):
        host = self.play("host")
        time.sleep(0.5)
        self.assertIsNone(host.poll())
        guest = self.play("join")
        told = [player.communicate(timeout=60)[0] for player in (host, guest)]
        self.assertEqual((host.returncode, guest.returncode), (0, 0), told)
        self.assertRegex(told[0], r"^\d+ falls to \d+, hash \w{16}$")
        self.assertEqual(told[0], told[1])


if __name__ == "__main__":
    unittest.main()
