#!/usr/bin/env python3
"""test_processes.py PROGRAM: plays Space Smack between separate processes, over ENet on loopback.

Online play takes real time, so the party has one round unless SCRAPCORE_ROUNDS asks for more.
"""

import os
import signal
import sys
import time
import unittest

from loopback import LoopbackCase

PROGRAM = sys.argv.pop(1)
ROUNDS = int(os.environ.get("SCRAPCORE_ROUNDS", "1"))
TICKS_A_ROUND = 3500
BAD_LINK = ["--lag", "120", "--jitter", "10", "--loss", "5"]


class Online(LoopbackCase):
    def host(self, *options):
        host = self.launch(PROGRAM, f"[party]\nrounds = {ROUNDS}\n",
                           ["--bot", "--host", str(self.port), "--bind", "127.0.0.1", *options])
        host.wait_for("Hosting")
        return host

    def join(self, *options):
        return self.launch(PROGRAM, "", ["--bot", "--join", f"127.0.0.1:{self.port}", *options])

    def assert_agree(self, players, ticks):
        for player in players:
            self.assertEqual(player.status(60 + ticks / 30), 0, player.said())
        truth = players[0].report()
        for report in [player.report() for player in players]:
            for key in ("seed", "hash", "score", "counts"):
                self.assertEqual(report[key], truth[key], key)
            self.assertEqual((report["ticks"], report["net"]["desyncs"]), (ticks, 0))
        return truth

    def test_four_processes_finish_a_party_over_a_bad_link(self):
        ticks = 400 + TICKS_A_ROUND * (ROUNDS + 1)  # With time for a tie-break.
        host = self.host("--peers", "4", "--seed", "2", "--ticks", str(ticks))
        guests = [self.join("--ticks", str(ticks), *BAD_LINK) for _ in range(3)]
        truth = self.assert_agree([host, *guests], ticks)
        self.assertGreaterEqual(truth["counts"]["party"], 1)
        self.assertGreaterEqual(truth["counts"]["minigame"], ROUNDS)
        self.assertEqual(host.said("Player"), [])
        for guest in guests:
            self.assertLess(guest.report()["net"]["bytes_in"] / (ticks / 60), 10000)

    def test_local_and_remote_players_play_on_when_one_falls_silent(self):
        options = ["--ticks", "600", "--password", "sesame"]
        host = self.host("--peers", "3", "--players", "2", "--scene", "star-haul", *options)
        for words, refused in {"password is wrong": self.join(),
                               "game is full": self.join("--players", "3", *options)}.items():
            self.assertEqual(refused.status(), 1)
            self.assertIn(words, refused.said()[-1])
        stays, goes = self.join(*options, *BAD_LINK), self.join(*options)
        host.wait_for("Playing")
        late = self.join(*options)
        time.sleep(1)
        # Stopped, it keeps its port, so the host sends to nobody else.
        goes.process.send_signal(signal.SIGSTOP)
        self.assertEqual((late.status(), late.said()[-1]), (1, "The game has already begun."))
        self.assertGreater(self.assert_agree([host, stays], 600)["counts"]["grab"], 0)
        for player in (host, stays):
            told = "\n".join(player.said("Player"))
            self.assertRegex(told, r"^Player [34] is gone: The connection was lost")

    def test_the_guests_play_on_when_the_host_falls_silent_and_when_the_next_quits(self):
        host = self.host("--peers", "4", "--scene", "star-haul")
        heir = self.join("--ticks", "300")
        time.sleep(1)  # The first to join is the first to take over.
        guests = [self.join("--ticks", "600", *BAD_LINK) for _ in range(2)]
        for guest in guests:
            guest.wait_for("Playing")
        time.sleep(1)
        host.process.send_signal(signal.SIGSTOP)
        self.assertGreater(self.assert_agree(guests, 600)["counts"]["grab"], 0)
        self.assertEqual(heir.status(), 0)
        for guest in guests:
            first, second = guest.said("Player")
            self.assertEqual(first, "Player 1 is gone: The connection was lost.")
            self.assertRegex(second, r"^Player [2-4] is gone")


if __name__ == "__main__":
    unittest.main()
