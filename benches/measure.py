"""What the comparisons in this folder share. Each has a `rows()` that `benches/run` calls."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

ROOT: Path = Path(__file__).resolve().parent.parent
SHARED: Path = ROOT.parent / "shared"
BINARY: Path = ROOT / "target" / "release" / "ninemines"


@dataclass
class Row:
    """One line of the table: our figure, and the peer's in the same unit."""

    what: str
    unit: str
    ours: float
    target: str = ""
    peer: str = ""
    theirs: Optional[float] = None


def ours(area: str) -> dict[str, float]:
    """The figures of one area of `benches/suite`, by name."""
    command = ["cargo", "bench", "--quiet", "--bench", "suite", "--", area]
    lines = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return {figure["name"]: figure["value"] for figure in map(json.loads, lines.splitlines())}


def fastest(rounds: int, work: Callable[[], object]) -> float:
    """The seconds that the fastest of `rounds` runs took."""
    best = float("inf")
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        best = min(best, time.perf_counter() - start)
    return best


def command_seconds(*command: object) -> float:
    """How long a command takes, with its output thrown away."""
    words = [str(word) for word in command]
    return fastest(1, lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
