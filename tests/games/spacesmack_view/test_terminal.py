#!/usr/bin/env python3
"""test_terminal.py PROGRAM: what Space Smack says on the terminal is in the player's language."""
import os
import pathlib
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv[1])


class Terminal(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)
        (self.folder / "my: files").mkdir()

    def write(self, name, content):
        (self.folder / "my: files" / name).write_bytes(content)

    def said(self, *options, locale="zh_CN.UTF-8", **variables):
        """With no display among the variables."""
        kept = {name: os.environ[name] for name in os.environ if "SAN_OPTIONS" in name or name == "HOME"}
        done = subprocess.run([PROGRAM, "--config-dir", "my: files", "--ticks", "60", *options], check=False,
                              cwd=self.folder, env={"LANG": locale, **kept, **variables},
                              capture_output=True, encoding="utf-8")
        return [line.removeprefix("scrapcore: ") for line in done.stderr.splitlines()]

    def test_faults_in_the_settings_are_in_the_language_that_they_name(self):
        self.write("settings.ini", b"[sound]\nmusic = Permission denied\nstray\n"
                                   b"[screen]\nlanguage = zh-Hans\n[party]\nbots = {n} %s\n")
        self.assertEqual(self.said("--headless", locale="C"), [
            "my: files/settings.ini:3: 已跳过此行：它不是“键 = 值”、[节] 或以 ; 开头的注释。",
            "my: files/settings.ini:2: [sound] music 的值是“Permission denied”；"
            "它必须是 0 到 100 之间的整数，且只用数字书写。",
            "my: files/settings.ini:7: [party] bots 的值是“{n} %s”；它必须是 easy, normal 或 hard。"])

    def test_a_profile_that_cannot_be_read_or_saved(self):
        self.write("profile.ini", b"caf\xe9")
        self.assertEqual(self.said("--headless"), [
            "my: files/profile.ini:1: 第 4 列不是 UTF-8 文本；请用 UTF-8 编码重新保存文件。",
            "my: files/profile.ini: 未保存：该文件无法读取；请修复或移走它，然后重新启动。"])

    def test_no_display_and_a_screenshot_that_cannot_be_written(self):
        self.assertEqual(self.said("--screenshot", "none/a.png", SDL_VIDEODRIVER="none"), [
            "没有显示器，因此由电脑在无窗口模式下玩 60 步（1 秒）",
            "无法写入截图 none/a.png：没有这个文件或文件夹"])

    def test_no_sound_device(self):
        self.assertEqual(self.said(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none"),
                         ["没有声音设备，游戏将静音运行"])

    def test_no_font(self):
        self.write("fonts.conf", b'<fontconfig><cachedir prefix="cwd">cache</cachedir></fontconfig>')
        self.assertEqual(self.said("--headless", FONTCONFIG_FILE=f"{self.folder}/my: files/fonts.conf"),
                         ["没有可显示中文的字体。请安装软件包 fonts-wqy-microhei。"])

    def test_a_replay_that_is_none_in_both_languages(self):
        self.write("a.log", b"Some other file, of some length.")
        options = ["--headless", "--replay", "my: files/a.log"]
        self.assertEqual(self.said(*options, locale="en_GB.UTF-8"),
                         ["cannot replay my: files/a.log: this is not an input log."])
        self.assertEqual(self.said(*options), ["无法回放 my: files/a.log：这不是操作记录。"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
