"""Drives and times Kifolio and its peers on one file of games, for tests/bench/run."""
import json
import os
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CLI = ROOT / "build/bin/kifolio-cli"
CHESS_BENCH = ROOT / "build/tests/chess-bench"
os.environ["PATH"] += ":/usr/games"


class Timing(NamedTuple):
    seconds: float
    output: str
    megabytes: float = 0  # The most memory of the whole process.


def median(timings: list) -> Timing:
    return sorted(timings)[len(timings) // 2]


class Programs:
    def __init__(self, pgn: Path, scratch: Path, runs: int, positions: int) -> None:
        self.pgn, self.scratch, self.runs, self.positions = pgn, scratch, runs, positions

    def run(self, *command: object, makes: Path | None = None) -> Timing:
        """Times a whole process. What it `makes` is removed first."""
        if makes:
            makes.unlink(missing_ok=True)
        os.sync()  # Or else one program's sync would wait for what the other left unwritten.
        output, errors, memory = (self.scratch / name for name in ("output", "errors", "memory"))
        with output.open("wb") as out, errors.open("wb") as err:
            start = time.perf_counter()
            status = subprocess.run(["time", "-f", "%M", "-o", memory, *map(str, command)], stdin=subprocess.DEVNULL,
                                    stdout=out, stderr=err, cwd=self.scratch, check=False).returncode
            seconds = time.perf_counter() - start
        if status != 0:
            sys.exit(f"{command[0]} failed:\n{errors.read_text(errors='replace')[-2000:]}")
        return Timing(seconds, output.read_text(errors="replace"), int(memory.read_text()) * 1024 / 1e6)

    def in_turn(self, ours, theirs, runs: int | None = None) -> tuple:
        """The medians of two functions that are called in turn, so that a slow spell of the machine falls on both."""
        pairs = [(ours(), theirs()) for _ in range(runs or self.runs)]
        return tuple(median(list(side)) for side in zip(*pairs))

    def steps(self, command: list, steps: list) -> list:
        listed = self.scratch / "steps"
        listed.write_text("".join("\t".join(map(str, step)) + "\n" for step in steps), encoding="utf-8")
        whole = self.run(*command, listed)
        rows = [line.split("\t") for line in whole.output.splitlines() if "\t" in line]
        if len(rows) != len(steps):
            sys.exit(f"{command[0]} answered {len(rows)} of {len(steps)} steps")
        return [Timing(float(seconds), found, whole.megabytes) for seconds, found in rows]

    def our_steps(self, steps: list) -> list:
        return self.steps([CHESS_BENCH, self.library], steps)

    def scid_steps(self, steps: list) -> list:
        return self.steps(["tkscid", HERE / "scid.tcl", self.scid_base], steps)

    def import_ours(self) -> Timing:
        library = self.scratch / "games.kifolio"
        timing = self.run(CLI, "import", library, self.pgn, "--json", makes=library)
        self.library, self.imported = library, json.loads(timing.output)
        return timing

    def import_scid(self) -> Timing:
        base = self.scratch / "base"
        for part in self.scratch.glob("base.*"):
            part.unlink()
        [timing] = self.steps(["tkscid", HERE / "scid.tcl", base], [(1, "import", self.pgn)])
        self.scid_base, self.scid_games = base, int(timing.output)
        return timing

    @cached_property
    def library(self) -> Path:
        self.import_ours()
        return self.library

    @cached_property
    def scid_base(self) -> Path:
        self.import_scid()
        return self.scid_base

    @cached_property
    def sample(self) -> list:
        """Random positions, each with White's name."""
        lines = self.run(CHESS_BENCH, self.library, "--sample", self.positions).output.splitlines()
        return [line.split("\t", 1) for line in lines if not line.startswith("\t")]

    @cached_property
    def player(self) -> str:
        """The programs differ on parts of names and on accents, so this is a long and plain one."""
        return max((name for _, name in self.sample if name.isascii() and not set(name) & set('"\\*?')), key=len)

    @cached_property
    def faulty_games(self) -> int:
        """The programs cut and mend torn records differently, so their counts may differ by this many games."""
        count = lambda query: int(self.run(CLI, "find", self.library, query, "--count").output)
        with self.pgn.open("rb") as lines:
            events = sum(line.startswith(b"[Event ") for line in lines)
        return count("is:damaged") + abs(events - count("")) + abs(getattr(self, "scid_games", events) - events)

    def passes_in_turn(self, ours: list, theirs: list, passes_a_run: int = 1) -> tuple:
        """Each side's median for each step. A pass is a new process, so that no step finds its own work in a cache."""
        passes = [(self.our_steps(ours), self.scid_steps(theirs)) for _ in range(self.runs * passes_a_run)]
        return tuple([median(list(timings)) for timings in zip(*side)] for side in zip(*passes))
