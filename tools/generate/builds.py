"""The ways to build a generated program, and whether two of them agree."""
import platform
import random
import re
import resource
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

from model import AFTER_UNIT, Program

Build = tuple[str, ...]  # nestc's options, or FPC

REFERENCE: Build = ("-O0",)
FPC: Build = ("fpc",)
FOREIGN = "--target=" + ("x86_64" if platform.machine() == "aarch64" else "aarch64") + "-linux-gnu"
LEAKING = {"pointers", "heap", "classes", "algol"}  # such programs do not free all that they take
PATIENCE = 60  # in CPU seconds; only to end a hang
SHORT_PATIENCE = 1  # for the reference build of a program that may be endless
ENDLESS = -signal.SIGXCPU  # the status of what runs out of patience


@dataclass(frozen=True)
class Outcome:
    is_built: bool
    status: int
    output: str
    message: str  # the first line, with the place of a run-time error, or else any leak


def builds_for(seed: int, features: set[str], reference: Outcome) -> list[Build]:
    """One optimised build and one more, so that a run of seeds covers all combinations."""
    dice = random.Random(f"builds {seed}")

    def varied(level: str, foreign: float) -> Build:
        kept = dice.choice(["none", "none", "no-index", "no-range", "real", "index,nil"])
        unchecked = [] if reference.status or "caught" in features else [f"--checks={kept}"]
        counted = [] if reference.status or features & LEAKING else ["--heap-report"] * 3
        options = [level, dice.choice(["", "--access=display", "--access=frame-display"]),
                   dice.choice(["", "", "--frames=heap"]), dice.choice(["", "", *unchecked]),
                   dice.choice([""] * 6 + ["--heap=first-fit", "--heap=best-fit", "-g", *counted]),
                   FOREIGN * (dice.random() < foreign)]
        return tuple(filter(None, options))

    # Free Pascal checks only where a directive says so.
    suits_fpc = "portable" in features and not ("careless" in features and (
        reference.status or "caught" in features))
    return [varied(dice.choice(["-O2"] * 8 + ["-O1", "-O3"]), 0.1),
            FPC if suits_fpc else varied("-O0", 0.25)]


def execute(command: list[str], folder: Path, patience: int) -> tuple[int, str, str]:
    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (patience, patience + 1))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="latin-1", preexec_fn=set_limits)
    return done.returncode, done.stdout, done.stderr


def write_sources(program: Program, folder: Path) -> str:
    """Gives the main one. A unit stands before its program, and each line keeps its number."""
    unit, heading, rest = program.text.rpartition(AFTER_UNIT)
    if unit:
        (folder / "part.pas").write_text(unit)
    (folder / ("p" + program.suffix)).write_text("\n" * unit.count("\n") + heading + rest)
    return "p" + program.suffix


def outcome_of(nestc: str, build: Build, program: Program, folder: Path) -> Outcome:
    source = write_sources(program, folder)
    if build == FPC:
        status, output, _ = execute(["fpc", "-v0e", "-l-", "-Sc", source], folder, PATIENCE)
        if status:
            return Outcome(False, status, "", output.partition("\n")[0])
    is_on_trial = build == REFERENCE and "endless" in program.features
    status, output, errors = execute(
        ["./p"] if build == FPC else [nestc, "run", "-w", *program.options, *build, source], folder,
        SHORT_PATIENCE if is_on_trial else PATIENCE)
    if "--heap-report" in build and not status:
        errors = "".join(re.findall(r"leaks +\d.*", errors))
    is_refused = status == 1 and not output and "error: " in errors and "run-time" not in errors
    return Outcome(not is_refused, status, output, errors.partition("\n")[0])


def fault_of_reference(program: Program, outcome: Outcome) -> str:
    """What is wrong with the reference build, judged by the program alone."""
    if not outcome.is_built:
        return "refused"
    if "missed\n" in outcome.output:
        return "missed the planted error"
    if not outcome.status:
        return ""
    place = re.match(r"[\w./]+:(\d+):\d+: run-time error", outcome.message)
    is_foreseen = place and ("careless" in program.features or
                             f"{{ planted {outcome.status} }}" in
                             program.text.splitlines()[int(place[1]) - 1])
    return "" if is_foreseen else f"failed with {outcome.status}"


def difference(build: Build, outcome: Outcome, reference: Outcome) -> str:
    if not outcome.is_built:
        return "" if build == FPC and "Internal error" in outcome.message else "refused"
    if outcome.status != reference.status:
        return f"status {outcome.status} for {reference.status}"
    if outcome.output != reference.output:
        return "other output"
    return "other message" if build != FPC and outcome.message != reference.message else ""
