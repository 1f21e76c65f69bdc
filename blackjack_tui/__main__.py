"""Where the program starts."""

import gc
import sys


def run() -> None:
    # Importing makes many objects and little garbage, and collecting at the usual rate slows the start by a tenth.
    gc.set_threshold(50_000)
    try:
        from blackjack_tui.cli.main import main

        main(prog_name="blackjack-tui")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
