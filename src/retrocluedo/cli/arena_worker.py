"""A process that plays an arena's games, and is replaced if a detective ends it or never decides.

It writes each event to a log in shared memory, which outlives it. A log that stops growing shows
that a decision is taking too long. The next process takes the game up from the log, so the others
play on exactly as if the detective had raised an exception.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from ctypes import c_bool, c_char, c_int
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import NamedTuple

import msgspec

from retrocluedo.cli.terminal import stdout_to_stderr
from retrocluedo.cluedo.arena import Failed, GameResult, LogEntry, Match, Table
from retrocluedo.cluedo.rules import Rules
from retrocluedo.errors import InputError

_SPAWN = get_context("spawn")  # All that Windows has, so every system behaves alike.
_LOG_BYTES = 2_000_000  # Twice what the longest game could need.
_START_LIMIT = 120  # Seconds, in which to import the detectives.


class Job(NamedTuple):
    table: Table
    seed: int
    number: int
    rules: Rules


class SharedLog:
    """One game so far. An entry counts only once it is whole, so a kill cannot damage it."""

    def __init__(self) -> None:
        self._lines = _SPAWN.RawArray(c_char, _LOG_BYTES)
        self._length = _SPAWN.RawValue(c_int)

    @property
    def length(self) -> int:
        return self._length.value

    def clear(self) -> None:
        self._length.value = 0

    def append(self, entry: LogEntry) -> None:
        line = msgspec.json.encode(entry) + b"\n"
        end = self.length + len(line)
        memoryview(self._lines).cast("B")[self.length : end] = line
        self._length.value = end

    def entries(self) -> list[LogEntry]:
        return msgspec.json.Decoder(LogEntry).decode_lines(self._lines.raw[: self.length])


class Worker:
    def __init__(self, time_limit: float, print_to_stderr: bool) -> None:
        self._time_limit, self._print_to_stderr = time_limit, print_to_stderr
        self._log = SharedLog()
        self._has_started = _SPAWN.RawValue(c_bool)
        self._progress, self._waited = (False, 0), 0.0
        self._start()

    def play(self, job: Job) -> None:
        self.job = job
        self._log.clear()
        self._send_job()

    def result(self, seconds_passed: float) -> GameResult | None:
        """None while the game goes on. Ask often, with the time since the last asking."""
        try:
            if self.connection.poll():
                result: GameResult = self.connection.recv()
                return result
        except (EOFError, OSError):
            self._process.join(1)  # For its exit code.
            self.stop()
        progress = self._has_started.value, self._log.length
        self._waited = self._waited + seconds_passed if progress == self._progress else 0
        self._progress = progress
        limit = self._time_limit if self._has_started.value else _START_LIMIT
        if not self._process.is_alive():
            self._replace(f"it ended its process, with exit code {self._process.exitcode}")
        elif self._waited > limit:
            self.stop()
            self._replace(f"it took longer than the limit of {limit:g} s")
        return None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()

    def _replace(self, why: str) -> None:
        self.connection.close()
        if not self._has_started.value:
            raise InputError(f"a worker could not start game {self.job.number + 1}: {why}")
        self._log.append(Failed(why))
        self._start()
        self._send_job()

    def _start(self) -> None:
        self._has_started.value = False
        self.connection, theirs = _SPAWN.Pipe()
        arguments = theirs, self._log, self._has_started, self._print_to_stderr
        process = _SPAWN.Process(target=_serve, args=arguments, daemon=True)
        with _ignoring_interrupts():
            process.start()
        self._process = process
        theirs.close()

    def _send_job(self) -> None:
        self._waited = 0
        with suppress(OSError):  # If the process has ended, `result` deals with that.
            self.connection.send(self.job)


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Workers inherit this, so CTRL-C gets no traceback from them, even as they start."""
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_interrupts(True)
    try:
        yield
    finally:
        _ignore_console_interrupts(False)
        signal.signal(signal.SIGINT, on_interrupt)


def _ignore_console_interrupts(ignore: bool) -> None:
    """On Windows this is what a new process inherits, and an ignored signal is not."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, ignore)


def _serve(jobs: Connection, log: SharedLog, has_started: c_bool, print_to_stderr: bool) -> None:
    """All that the worker's own process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with (
        stdout_to_stderr() if print_to_stderr else nullcontext(),
        suppress(EOFError, BrokenPipeError),
    ):
        while True:
            match = Match(*jobs.recv())
            match.replay(log.entries())
            has_started.value = True
            result = match.play(log.append)
            print(end="", flush=True)  # Flush now, since it is killed after its last game.
            jobs.send(result)


def _end_with_parent() -> None:
    """If the arena itself is killed, nothing else would stop a detective that loops."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
