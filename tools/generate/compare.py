"""Build generated programs in several ways, and report each that does not behave the same."""
import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

import algol
import aliases
import iso
import kernels
import matrices
import pascal
from builds import (ENDLESS, REFERENCE, Build, Outcome, builds_for, difference, fault_of_reference,
                    outcome_of)
from model import Program
from reduce import reduce

GENERATORS = {"pascal": pascal.generate, "kernels": kernels.generate, "matrices": matrices.generate,
              "aliases": aliases.generate, "iso": iso.generate, "algol": algol.generate}
# The kinds in turn. Its length shares no factor with pascal.LARGE_EVERY.
MIXTURE = [*GENERATORS, "pascal", "kernels", "pascal", "kernels", "pascal"]


class Finding(NamedTuple):
    build: Build
    kind: str
    message: str


def examine(nestc: str, program: Program,
            choose: Callable[[Outcome], list[Build]]) -> tuple[Finding | None, list[str]]:
    """The first thing that is wrong, and words for what was tried."""
    with tempfile.TemporaryDirectory() as folder:
        reference = outcome_of(nestc, REFERENCE, program, Path(folder))
        if reference.status == ENDLESS and "endless" in program.features:
            return None, ["never ended"]
        if kind := fault_of_reference(program, reference):
            return Finding(REFERENCE, kind, reference.message), []
        tried = ["stopped by a check"] * bool(reference.status)
        for build in choose(reference):
            tried += build
            outcome = outcome_of(nestc, build, program, Path(folder))
            if kind := difference(build, outcome, reference):
                return Finding(build, kind, outcome.message or reference.message), tried
    return None, tried


def reduced(nestc: str, program: Program, finding: Finding) -> str:
    def shows_fault(smaller: str) -> bool:
        again, _ = examine(nestc, replace(program, text=smaller),
                           lambda _: [finding.build] * (finding.build != REFERENCE))
        return again is not None and again[:2] == finding[:2] and (
            again.message.split()[1:4] == finding.message.split()[1:4])

    return reduce(program.text, shows_fault)


def try_seed(arguments: argparse.Namespace, seed: int) -> list[str]:
    """Gives the words to count it under."""
    kind = arguments.kind or MIXTURE[seed % len(MIXTURE)]
    program = GENERATORS[kind](seed)
    features = program.features - ({"portable"} if arguments.no_fpc else set())
    finding, tried = examine(arguments.nestc, program, partial(builds_for, seed, features))
    if finding:
        print(f"{kind} {seed}: {' '.join(finding.build)}: {finding.kind}: {finding.message}",
              flush=True)
        if arguments.reduce:
            print(reduced(arguments.nestc, program, finding), flush=True)
    if "never ended" in tried:
        return tried
    return [*features | {kind}, *tried, "differ" if finding else "agree"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nestc", required=True, type=lambda path: str(Path(path).resolve()))
    parser.add_argument("kind", nargs="?", choices=GENERATORS, help="default: all in turn")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    parser.add_argument("--no-fpc", action="store_true", help="leave Free Pascal out")
    parser.add_argument("--reduce", action="store_true",
                        help="print a smaller program for each difference")
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.count)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        counts = Counter(word for words in pool.map(partial(try_seed, arguments), seeds)
                         for word in words)
    agree, differ = counts.pop("agree", 0), counts.pop("differ", 0)
    print(", ".join(f"{word} {count}" for word, count in sorted(counts.items())))
    print(f"{agree} programs agree, {differ} differ")
    return 1 if differ else 0


if __name__ == "__main__":
    sys.exit(main())
