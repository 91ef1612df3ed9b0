"""The program's entry point."""

import sys
from collections.abc import Sequence
from pathlib import Path

from pine_desktop import PROGRAM
from pine_desktop.commands import COMMANDS, launch
from pine_desktop.rules.refusal import Refusal


def _run(arguments: Sequence[str]) -> int:
    # A double-click gives a file or nothing, and need not wait for a parser.
    if len(arguments) <= 1 and not any(word.startswith("-") or word in COMMANDS for word in arguments):
        return launch.run(Path(arguments[0]) if arguments else None)
    from pine_desktop.commands.arguments import run

    return run(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Refusal as refusal:
        problem = str(refusal)
    print(f"{PROGRAM}: {' '.join(problem.splitlines())}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
