"""Breaks the code in a seeded sample of small ways, with Cosmic Ray's operators, and counts what the tests catch."""

import os
import re
import resource
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).parents[2]
DEFAULT_SOURCES = ["game/engines", "game/match.py", "game/ai"]
SLOWEST = "test_(any_|failing_disk|disk_trouble|two_copies)"
SECONDS_FOR_SOME = 150
SECONDS_FOR_ALL = 900
"""Of processor time. A busy machine is allowed four times as long by the clock."""
MOST_BYTES = 4 << 30


@dataclass(frozen=True)
class Mutant:
    path: Path
    line: int
    code: str


def _is_in_a_type(node: Any) -> bool:
    """Changing the `|` of a union only stops the import, which would flatter the tests."""
    while node.parent:
        before = node.get_previous_sibling()
        if before == "->" or (before == ":" and node.parent.type in ("annassign", "tfpdef")):
            return True
        node = node.parent
    return False


def mutants(sources: list[Path], seed: int) -> Iterator[Mutant]:
    """Every place is as likely as any other, however many operators apply to it."""
    dice, kinds = Random(seed), [get_operator(name) for name in sorted(operator_names())]
    operators = [kind() for kind in kinds if not kind.arguments()]
    texts = {path: (ROOT / path).read_text("utf-8") for path in sources}
    nodes = {path: list(ast_nodes(get_ast(text))) for path, text in texts.items()}
    places = [(path, index) for path in sources for index in range(len(nodes[path]))]
    for path, index in dice.sample(places, len(places)):
        node = nodes[path][index]
        fitting = [operator for operator in operators if list(operator.mutation_positions(node))]
        if fitting and not _is_in_a_type(node):
            operator = dice.choice(fitting)
            earlier = sum(len(list(operator.mutation_positions(other))) for other in nodes[path][:index])
            choice = dice.randrange(len(list(operator.mutation_positions(node))))
            code = mutate_code(texts[path], operator, earlier + choice)
            for line, (old, new) in enumerate(zip(texts[path].splitlines(), code.splitlines(), strict=False), 1):
                if old != new:
                    yield Mutant(path, line, code)
                    break


def python_files(places: list[str], pattern: str) -> list[Path]:
    found = [path for place in places for path in [ROOT / place, *sorted((ROOT / place).rglob(pattern))]]
    return [path.relative_to(ROOT) for path in found if path.is_file()]


def tests_near(source: Path) -> list[Path]:
    """Those in the folder that mirrors the source's, and those that import it. The likeliest to fail come first."""
    mirror = Path("tests", *source.parts[1:-1][: 2 if source.parts[1] == "features" else 1])
    importing = f"from {'.'.join(source.with_suffix('').parts)} import"
    tests = python_files(["tests"], "test_*.py")
    importers = [test for test in tests if importing in (ROOT / test).read_text("utf-8")]
    near = [test for test in tests if test.parent == mirror or test in importers]

    def rank(test: Path) -> tuple[bool, ...]:
        has_window = "driver" in (ROOT / test).read_text("utf-8")
        return source.stem not in test.stem, bool(re.match(SLOWEST, test.stem)), has_window, test not in importers

    return sorted(near, key=rank)


def _limit_resources(seconds: int) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def first_failure(copy: Path, tests: list[Path]) -> str | None:
    """With no tests named, of the whole quick suite. Tests that never end have caught the mutant too."""
    shutil.rmtree(copy / ".hypothesis", ignore_errors=True)  # One mutant's examples must not meet the next.
    command = [sys.executable, "-m", "pytest", "-x", "-p", "no:cacheprovider", *map(str, tests)]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}  # A cached module could hide a mutant.
    seconds = SECONDS_FOR_SOME if tests else SECONDS_FOR_ALL
    try:
        ran = subprocess.run(
            command,
            cwd=copy,
            env=environment,
            capture_output=True,
            timeout=4 * seconds,
            preexec_fn=partial(_limit_resources, seconds),
        )
    except subprocess.TimeoutExpired:
        return "no end"
    named = re.search(rb"^(?:FAILED|ERROR) (\S+)", ran.stdout, re.MULTILINE)
    return None if ran.returncode == 0 else named[1].decode() if named else f"exit {ran.returncode}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", default=DEFAULT_SOURCES, help="packages or files, such as game/storage")
    parser.add_argument("--sample", type=int, default=60, help="how many mutants (default 60)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", metavar="N", help="run only these of the sample again")
    parser.add_argument("--near", action="store_true", help="spare a survivor of the nearest tests all the others")
    args = parser.parse_args()
    sources = python_files(args.sources, "*.py")
    if not sources:
        parser.error(f"there is no Python in {' '.join(args.sources)}")
    sample = enumerate(islice(mutants(sources, args.seed), args.sample), 1)
    chosen = {number: mutant for number, mutant in sample if not args.only or number in args.only}
    caught = 0
    with TemporaryDirectory() as folder:
        copy = Path(folder, "checkout")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "dist", "__pycache__"))
        if not args.only and first_failure(copy, []):
            sys.exit("The quick tests fail with no mutant.")
        for number, mutant in chosen.items():
            original = (copy / mutant.path).read_bytes()
            (copy / mutant.path).write_text(mutant.code, "utf-8")
            failure = first_failure(copy, tests_near(mutant.path)) or (None if args.near else first_failure(copy, []))
            (copy / mutant.path).write_bytes(original)
            caught += failure is not None
            verdict, changed = "caught" if failure else "SURVIVED", mutant.code.splitlines()[mutant.line - 1].strip()
            print(
                f"{number:3} {verdict:9}{mutant.path}:{mutant.line}  {changed}\n    {failure or ''}".rstrip(),
                flush=True,
            )
    print(f"Caught {caught} of {len(chosen)}.")


if __name__ == "__main__":
    main()
