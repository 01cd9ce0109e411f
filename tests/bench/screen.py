#!/usr/bin/env python3
"""Measures the screen at 80x24 on a pseudo-terminal: screen.py PATH-TO-BANNERET [SECONDS]

Prints each figure beside its target, and exits 1 if one is missed.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path


class Screen:
    """The default match, recorded as usual, with a fresh home."""

    def __init__(self, program: str, seed: int) -> None:
        self.home = tempfile.TemporaryDirectory()
        self.fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "NO_COLOR"))}
        env.update(HOME=self.home.name, TERM="xterm-256color", LC_ALL="C.UTF-8")
        start = time.monotonic()
        self.process = subprocess.Popen([program, "--seed", str(seed)], stdin=theirs,
                                        stdout=theirs, env=env)
        os.close(theirs)
        self.read_until(b"red>")
        self.first_frame_ms = (time.monotonic() - start) * 1000

    def read_until(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            seen += os.read(self.fd, 65536)

    def read_for(self, seconds: float) -> int:
        count, end = 0, time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if select.select([self.fd], [], [], left)[0]:
                count += len(os.read(self.fd, 65536))
        return count

    def echo_ms(self) -> float:
        """Adds a letter that nothing else on the screen has, and takes it away again."""
        start = time.monotonic()
        os.write(self.fd, "ž".encode())
        self.read_until("ž".encode())
        took = (time.monotonic() - start) * 1000
        os.write(self.fd, b"\x7f")
        self.read_for(0.023)
        return took

    def cpu_ms(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def close(self) -> None:
        os.close(self.fd)
        self.process.wait()
        self.home.cleanup()


def report(name: str, value: float, unit: str, target: float) -> bool:
    print(f"{name:<34}{value:8.2f} {unit:<5} target {target:g}")
    return value <= target


def main(program: str, seconds: int) -> bool:
    starts = []
    for seed in range(1, 21):
        screen = Screen(program, seed)
        starts.append(screen.first_frame_ms)
        screen.close()

    screen = Screen(program, 1)
    before = screen.cpu_ms()
    rates = [screen.read_for(1) / 1000 for _ in range(seconds)]
    playing = (screen.cpu_ms() - before) / seconds
    os.write(screen.fd, b"Ada go to the bridge ")
    echoes = sorted(screen.echo_ms() for _ in range(100))
    os.write(screen.fd, b"\x03/pause\r")
    screen.read_for(0.5)
    before = screen.cpu_ms()
    screen.read_for(3)
    paused = screen.cpu_ms() - before
    screen.close()

    print(f"{'CPU while playing':<34}{playing:8.2f} ms/s")
    print(f"{'output, busiest second':<34}{max(rates):8.2f} KB")
    return all([
        report("first frame, median of 20", statistics.median(starts), "ms", 100),
        report("key echo, 95th of 100", echoes[94], "ms", 16),
        report(f"output, mean of {seconds} s", statistics.mean(rates), "KB/s", 6),
        report("CPU in 3 s paused", paused, "ms", 0),
    ])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    sys.exit(not main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) == 3 else 40))
