#!/usr/bin/env python3
"""test_stored.py PROGRAM FOLDER...: a game opens, whole, what its earlier releases stored in the folders."""
import configparser
import json
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

PROGRAM, *FOLDERS = sys.argv[1:]
LOGGED_TICKS = 900


def values_in(path):
    file = configparser.ConfigParser(interpolation=None)
    file.read(path, encoding="utf-8")
    file.remove_section("file")
    return {(name, key): value for name in file.sections() for key, value in file[name].items()}


class StoredFiles(unittest.TestCase):
    def play(self, folder, *options):
        """Returns the finished process, and the copy of the folder that it used."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        copy = pathlib.Path(shutil.copytree(folder, f"{scratch.name}/config"))
        done = subprocess.run([PROGRAM, "--headless", "--config-dir", copy, *options], capture_output=True,
                              text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done, copy

    def test_settings_profile_and_data_open_without_complaint_and_survive_a_save(self):
        for folder in FOLDERS:
            done, copy = self.play(folder, "--seed", "1", "--ticks", "1")
            self.assertEqual(done.stderr, "")
            for name in ("settings.ini", "profile.ini"):
                stored, saved = values_in(pathlib.Path(folder, name)), values_in(copy / name)
                self.assertTrue(stored)
                self.assertEqual(stored, {key: saved.get(key) for key in stored})

    def test_an_input_log_plays_to_its_end(self):
        """The game checks its hashes too, unless it is of another behaviour or rules version."""
        for folder in FOLDERS:
            done, _ = self.play(folder, "--replay", f"{folder}/run.log", "--report")
            self.assertEqual(json.loads(done.stdout)["ticks"], LOGGED_TICKS)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
