"""Runs the commands shown in `docs/balance.md`, and puts what each prints beneath it. The prose is left alone."""

import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "balance.md"
PROMPT = "$ python main.py "
# A command, with any continued lines, and then its output up to the next command or the end of the block.
EXAMPLE = re.compile(rf"^{re.escape(PROMPT)}(?P<command>(?:.*\\\n)*.*)\n(?P<output>(?:(?!\$ |```).*\n)*)", re.MULTILINE)


def output_of(command: str) -> str:
    print(PROMPT + command, flush=True)
    arguments = [sys.executable, "main.py", *shlex.split(command.replace("\\\n", " "))]
    return subprocess.run(arguments, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="TEXT", help="run only the commands that hold this text")
    parser.add_argument("--check", action="store_true", help="leave the page as it is, and fail if it is out of date")
    args, stale = parser.parse_args(), []

    def refreshed(example: re.Match[str]) -> str:
        output = output_of(example["command"]) if args.only in example["command"] else example["output"]
        if output != example["output"]:
            stale.append(example["command"])
        return f"{PROMPT}{example['command']}\n{output}"

    page = EXAMPLE.sub(refreshed, PAGE.read_text("utf-8"))
    if not args.check:
        PAGE.write_text(page, "utf-8", newline="\n")
    for command in stale:
        print(f"{'Out of date' if args.check else 'Changed'}: {command}")
    return int(args.check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
