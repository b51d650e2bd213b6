#!/usr/bin/env python3
"""test_processes.py PROGRAM: plays Slingshottr between separate processes, over ENet on loopback."""

import signal
import sys
import time
import unittest

from loopback import LoopbackCase

PROGRAM = sys.argv.pop(1)
BAD_LINK = ["--lag", "150", "--jitter", "30", "--loss", "5"]


class Online(LoopbackCase):
    def start(self, name, *options):
        return self.launch(PROGRAM, f"[online]\nname = {name}\n", options)

    def host(self, *options):
        host = self.start("Host", "--host", str(self.port), "--bind", "127.0.0.1", *options)
        host.wait_for("Hosting")
        return host

    def join(self, name, *options):
        return self.start(name, "--bot", "--join", f"127.0.0.1:{self.port}", *options)

    def assert_follows(self, client, host, start):
        """The client told the end of the host's story. A line that is cut off at once may pass it by."""
        heard, told = client.said(start), host.said(start)
        rest = iter(told)
        self.assertTrue(heard and all(line in rest for line in heard), (heard, told))
        self.assertEqual(heard[-1], told[-1])

    def test_four_bots_clear_sectors_through_the_ghost_ship_and_a_crash(self):
        host = self.host("--players", "0", "--scene", "ghost-ship", "--seed", "1", "--password", "sesame")
        options = ["--password", "sesame", *BAD_LINK]
        bots = [self.join(name, *options) for name in ("Ada", "Bo", "Cy", "Di")]
        for bot in bots:
            bot.wait_for("Ghost Ship is coming, fog, muffled, no music")
        first = int(host.said("Sector")[0].split()[1])
        host.wait_for(f"Sector {first + 1} is open", 120)
        for bot in bots:
            bot.wait_for("Event: all clear")
            self.assertEqual(bot.said("Event")[:3], [
                "Event: Ghost Ship is coming, fog, muffled, no music",
                "Event: Ghost Ship is under way, fog, muffled, no music",
                "Event: all clear"], "the sector did not end during the ghost ship")

        bots[1].process.kill()
        bots[1] = self.join("Bo", *options)
        bots[1].wait_for("Sector")
        self.assertEqual([line[:10] for line in host.said("Bo:")], ["Bo: Joined", "Bo: Lost c", "Bo: Joined"])
        cleared = sum("is cleared" in line for line in host.said("Sector"))
        deadline = time.monotonic() + 300
        while sum("is cleared" in line for line in host.said("Sector")) == cleared:
            self.assertLess(time.monotonic(), deadline, host.said())
            time.sleep(0.2)
        time.sleep(2)

        host.process.terminate()
        self.assertEqual(host.status(), 0)
        truth = host.report()
        self.assertGreaterEqual(truth["counts"]["sector_cleared"], 2)
        for bot in bots:
            self.assertEqual(bot.status(), 0, bot.said())
            report = bot.report()
            for key in ("hash", "score", "counts"):
                self.assertEqual(report[key], truth[key], key)
            self.assertEqual(report["net"]["desyncs"], 0)
            self.assertLess(report["net"]["bytes_in"] / (report["ticks"] / 60), 10000)
            self.assert_follows(bot, host, "Sector")
            self.assert_follows(bot, host, "Clara")
        self.assert_follows(bots[0], host, "Event")

    def test_refusals_name_their_cause(self):
        host = self.host("--players", "4", "--password", "sesame")
        self.join("Ada", "--password", "sesame").wait_for("Sector")
        refused = {
            "password is wrong": self.join("Bo", "--password", "barley"),
            "game is full": self.join("Cy", "--password", "sesame"),
            "in use": self.start("Di", "--host", str(self.port), "--bind", "127.0.0.1"),
        }
        for words, player in refused.items():
            self.assertEqual(player.status(), 1)
            self.assertIn(words, player.said()[-1])
        self.assertIsNone(host.process.poll())

    def test_a_client_outlives_a_frozen_host_with_its_profile_saved(self):
        host = self.host("--players", "0", "--seed", "1")
        ada = self.join("Ada")
        ada.wait_for("Sector 1")
        time.sleep(4)
        # Stopped, the host keeps its port, so the client calls nobody else.
        host.process.send_signal(signal.SIGSTOP)
        self.assertEqual(ada.status(), 1)
        self.assertEqual(ada.said()[-1], "The connection was lost.")
        self.assertRegex((ada.home / "profile.ini").read_text(), r"distance_flown\s*=\s*[1-9]")


if __name__ == "__main__":
    unittest.main()
