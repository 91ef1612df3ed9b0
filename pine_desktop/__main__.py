"""The program's entry point."""

import sys
from collections.abc import Sequence

from pine_desktop import PROGRAM
from pine_desktop.commands.language import settle_language
from pine_desktop.rules.refusal import Refusal


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    settle_language(arguments)
    from pine_desktop.commands.arguments import run  # words are translated as their modules load

    try:
        return run(arguments)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Refusal as refusal:
        problem = str(refusal)
    print(f"{PROGRAM}: {' '.join(problem.splitlines())}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
