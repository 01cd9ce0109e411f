"""libteamcomm as another program gets it: installed, found by pkg-config, and documented."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BANNERET, SOURCE, main

MANUAL = (SOURCE / "man/teamcomm.3").read_text()
HEADER = (SOURCE / "src/comm/teamcomm.h").read_text()
FUNCTIONS = set(re.findall(r"^(?!static)\w[\w *]*?\b(tc_\w+)\(", HEADER, re.M))

ECHO = r"""
#include <stdio.h>
#include <teamcomm.h>
int main(int argc, char **argv)
{
    static TcNames names;
    TcLine line;
    char out[TC_WIRE_SIZE];
    for (int i = 1; i < argc && tc_parse(&names, NULL, argv[i], &line, NULL) == TC_OK; i++) {
        tc_print(&names, NULL, line.display_name, line.to, &line.command, out, sizeof out);
        puts(out);
    }
}
"""


class Installed(unittest.TestCase):
    @classmethod
    def run_tool(cls, *command):
        done = subprocess.run(command, env=cls.env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="teamcomm-")
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)
        cls.env = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS"))}
        cls.run_tool("make", "-C", Path(BANNERET).parent, f"DESTDIR={cls.root}",
                     "install-libLTLIBRARIES", "install-includeHEADERS",
                     "install-nodist_pkgconfigDATA", "install-dist_teamcommexampleDATA")
        cls.library = next(cls.root.rglob("libteamcomm.so"))
        cls.env.update(PKG_CONFIG_LIBDIR=str(next(cls.root.rglob("teamcomm.pc")).parent),
                       PKG_CONFIG_SYSROOT_DIR=str(cls.root), PKG_CONFIG_PATH="",
                       LD_LIBRARY_PATH=str(cls.library.parent))

    def build(self, source):
        flags = self.run_tool("pkg-config", "--cflags", "--libs", "teamcomm")
        program = self.root / source.stem
        self.run_tool(*shlex.split(os.environ["TEST_CC"]), "-std=c11", "-Wall", "-Wextra",
                      "-pedantic", "-Werror", source, "-o", program, *shlex.split(flags))
        return program

    def test_the_example_builds_and_prints_what_the_manual_shows(self):
        program = self.build(next(self.root.rglob("example.c")))
        self.assertIn("[libteamcomm.so.1]", self.run_tool("readelf", "-d", program))
        output = self.run_tool(program)
        self.assertIn("Ben hears tcmsg#medics#medic%Ada%[24.00; 7.00; 0.00]%15\n", output)
        self.assertIn(output, MANUAL)

    def test_the_manual_has_a_true_line_for_each_header(self):
        lines = re.findall(r"^(?:\w+:)?tcmsg#\w+#[a-z]+%.*", MANUAL.replace("\\-", "-"), re.M)
        self.assertEqual(len({re.split("[#%]", line)[2] for line in lines}), 10)
        source = self.root / "echo.c"
        source.write_text(ECHO)
        self.assertEqual(self.run_tool(self.build(source), *lines).splitlines(), lines)

    def test_it_exports_the_functions_of_its_header_and_no_others(self):
        symbols = self.run_tool("nm", "-D", "--defined-only", self.library)
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()}, FUNCTIONS)

    def test_the_manual_names_every_function(self):
        self.assertEqual(FUNCTIONS - set(re.findall(r"tc_\w+", MANUAL)), set())


main()
