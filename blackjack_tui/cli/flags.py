"""The flags that several commands share, and how a flag's text is read."""

from collections.abc import Callable
from typing import Any

import click

from blackjack_tui.engine.counting import SYSTEMS, find_system
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import PRESETS, Rules


class Refusal(click.ClickException):
    exit_code = 2


def read_with(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    def callback(_context: click.Context, option: click.Parameter, text: str | None) -> Any:
        try:
            return None if text is None else parse(text)
        except BlackjackError as error:
            raise Refusal(f"{option.opts[0]}: {error}") from None

    return callback


RULES_HELP = f'Tokens such as "6D H17 DAS LS", which a preset may lead: {", ".join(PRESETS)}.'
rules_flag = click.option(
    "--rules", default="strip", show_default=True, metavar="TEXT", callback=read_with(Rules.parse), help=RULES_HELP
)
system_flag = click.option(
    "--system",
    default="hi-lo",
    show_default=True,
    metavar="NAME",
    callback=read_with(find_system),
    help=f"One of {', '.join(SYSTEMS)}.",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
