"""A program in a pseudo-terminal, timed from outside. Linux only."""

import atexit
import os
import pty
import select
import subprocess
import termios
from contextlib import suppress
from pathlib import Path
from time import perf_counter

FRAME_END = b"\x1b[?2026l"


class Terminal:
    def __init__(self, command: list[str], ready: bytes, size: tuple[int, int], **settings: str) -> None:
        self.fd, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, size[::-1])
        self.seen = b""
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", **settings}
        started = perf_counter()
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
        atexit.register(self.process.kill)
        self.wait_for(ready)
        self.start_seconds = perf_counter() - started
        os.close(theirs)
        os.write(self.fd, b"\x1b[?2026;2$y")  # we support synchronised output, so each frame's end is marked

    def wait_for(self, wanted: bytes, patience: float = 60) -> None:
        fresh = b""
        while wanted not in fresh:
            if not select.select([self.fd], [], [], patience)[0]:
                raise TimeoutError(wanted)
            fresh += os.read(self.fd, 1 << 16)
        self.seen = (self.seen + fresh)[-60_000:]

    def rest(self, seconds: float) -> None:
        """Until it has been silent for so long."""
        while select.select([self.fd], [], [], seconds)[0]:
            self.seen = (self.seen + os.read(self.fd, 1 << 16))[-60_000:]

    def press(self, key: bytes, until: bytes = FRAME_END, patience: float = 60) -> float:
        started = perf_counter()
        os.write(self.fd, key)
        self.wait_for(until, patience)
        return perf_counter() - started

    def frames_until_still(self, pause_seconds: float) -> list[float]:
        """Each frame's processor time, from the end of the one before.

        One that takes `pause_seconds` to come is left out: that is a pause, with several unchanged frames in it.
        """
        frames = []
        with suppress(TimeoutError):
            while True:
                started = perf_counter()
                used = self.cpu_seconds()
                self.wait_for(FRAME_END, patience=0.9)
                if perf_counter() - started < pause_seconds:
                    frames.append(self.cpu_seconds() - used)
        return frames

    def cpu_seconds(self) -> float:
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def mebibytes(self) -> float:
        """Resident now, with any processes that it has started."""
        pids = [str(self.process.pid)]
        for children in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            pids += children.read_text().split()
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.fd)
