"""Where the program starts."""

import gc
import os
import sys


def run() -> None:
    # Importing makes many objects and little garbage, and collecting at the usual rate slows the start by a tenth.
    gc.set_threshold(300_000)
    # The matrices are small: more threads would only spin beside the table.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from blackjack_tui.cli.refusals import refusing

        with refusing():
            if sys.argv[1:]:
                from blackjack_tui.cli.main import main

                main(prog_name="blackjack-tui")
            else:  # with no arguments to read, the table need not wait for Click to be imported
                from blackjack_tui.cli.play import play

                play()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
