"""Commands and their arguments."""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import click

from blackjack_tui.cli.refusals import refusing
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS, dollars, parse_cents, to_dollars
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.strategy.counting import SYSTEMS, System, find_system


class Refusal(click.ClickException):
    exit_code = 2


_TAKE_WORDS = ("--cards", "--date", "--rules", "--seen", "--side-bet", "--up")
_TAKE_A_HAND = ("score", "advise", "count")
_LONGEST_SYSTEM_NAME = 5  # words
_DAILY = "daily"


def _join_system(args: list[str]) -> list[str]:
    """Make one word of the longest run after `--system` that names a system, as in `--system Hi Opt 2`."""
    flags = [word.lower() for word in args]
    if "--system" in flags:
        start = flags.index("--system") + 1
        words = list(takewhile(lambda word: not word.startswith("-"), args[start : start + _LONGEST_SYSTEM_NAME]))
        if len(words) > 2 and [word.lower() for word in words[:2]] == ["omega", "2"]:
            raise Refusal("--system: the 2 after Omega could be its name, or a card. Write omega-2, then the cards.")
        for length in range(len(words), 1, -1):
            with suppress(BlackjackError):
                return [*args[:start], find_system(" ".join(words[:length])).name, *args[start + length :]]
    return args


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Let `--seen 2 3 4` mean `--seen '2 3 4'`, unless the command is still waiting for its own cards."""
        joined: list[str] = []
        wants_cards = gathering = False
        for word in _join_system(args):
            flag = joined[-1].lower() if joined else ""
            if word.startswith("-") or word.lower() in self.commands:
                wants_cards, gathering = wants_cards or word.lower() in _TAKE_A_HAND, False
            elif gathering:
                word = f"{joined.pop()} {word}"
            elif flag in _TAKE_WORDS:
                gathering = not wants_cards
            elif flag != "--system":
                wants_cards = False
            joined.append(word)
        return super().parse_args(ctx, joined)

    def invoke(self, ctx: click.Context) -> Any:
        with refusing():
            return super().invoke(ctx)


def _read_with(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    def callback(_context: click.Context, option: click.Parameter, text: str | None) -> Any:
        try:
            return None if text is None else parse(text)
        except BlackjackError as error:
            raise Refusal(f"{option.opts[0]}: {error}") from None

    return callback


def _parse_bankroll(text: str) -> int:
    """In whole dollars, as a Casino takes it."""
    if (cents := parse_cents(text)) > HIGHEST_BANKROLL_CENTS:
        raise BlackjackError(f"A bankroll is at most {dollars(HIGHEST_BANKROLL_CENTS)}.")
    return to_dollars(cents)


def _parse_side_bet(text: str) -> SideBet:
    from blackjack_tui.engine.side_bet_phrases import parse_side_bet

    return parse_side_bet(text)


def _for_its_game(flags: dict[str, Any]) -> dict[str, Any]:
    """As `play` takes them."""
    game = flags.get("game", Game.CASINO)
    if game != _DAILY:
        if "date" in flags:
            raise Refusal("--date goes with --game daily.")
        return flags | {"game": Game(game)}
    if unwanted := [name.replace("_", "-") for name in flags if name not in ("game", "date", "plain")]:
        raise Refusal(f"--{unwanted[0]} does not go with --game daily, which is the same for everyone.")
    return {"date": flags.get("date", "today"), "plain": "plain" in flags}


_RULES_HELP = f"Tokens such as '6D H17 DAS LS', which a preset may lead: {', '.join(PRESETS)}."
_rules = click.option(
    "--rules", default="strip", show_default=True, metavar="TEXT", callback=_read_with(Rules.parse), help=_RULES_HELP
)
_system = click.option(
    "--system",
    default="hi-lo",
    show_default=True,
    metavar="NAME",
    callback=_read_with(find_system),
    help=f"One of {', '.join(SYSTEMS)}.",
)
_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
_cards = click.argument("cards", nargs=-1, required=True)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.option(
    "--game",
    type=click.Choice([*(game.value for game in Game), _DAILY]),
    help="The game to play (casino if left out).",
)
@click.option("--date", metavar="YYYY-MM-DD", help="For --game daily: an earlier day, to play as practice.")
@click.option("--rules", metavar="TEXT", callback=_read_with(Rules.parse), help=f"{_RULES_HELP} For this run only.")
@click.option("--others", type=click.IntRange(min=0), metavar="N", help="Seat N other players. For this run only.")
@click.option("--side-bets", is_flag=True, default=None, help="Offer the side bets pairs and 21+3. For this run only.")
@click.option("--plain", is_flag=True, default=None, help="Play in lines of text, for screen readers and scripts.")
@click.option("--seed", type=int, metavar="N", help="Practice game: shuffle the same way every time.")
@click.option("--cards", metavar="CARDS", help="Practice game: the first cards dealt, such as 'A 9 K 8'.")
@click.option(
    "--bankroll", metavar="DOLLARS", callback=_read_with(_parse_bankroll), help="Practice game: the opening bankroll."
)
@click.version_option(package_name="blackjack-tui", prog_name="blackjack-tui", message="%(prog)s %(version)s")
@click.pass_context
def main(context: click.Context, /, **flags: Any) -> None:
    """Blackjack in the terminal. With no command, it opens on the table; a practice game is never saved."""
    given = {name: value for name, value in flags.items() if value is not None}
    if not context.invoked_subcommand:
        from blackjack_tui.cli.play import play

        play(**_for_its_game(given))
    elif given:
        flag = next(iter(given)).replace("_", "-")
        raise Refusal(f"--{flag} is for playing. Put the flags of {context.invoked_subcommand} after it.")


@main.command()
@_cards
@_json
def score(cards: tuple[str, ...], as_json: bool) -> None:
    """Add up a hand, such as AS QH 7D."""
    from blackjack_tui.cli import ask_cards

    ask_cards.score(" ".join(cards), as_json)


@main.command()
@_cards
@click.option("--up", metavar="CARD", help="The dealer's up card, unless it follows the hand, as in A7 v 2.")
@_rules
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards gone from the shoe.")
@_json
def advise(cards: tuple[str, ...], up: str | None, rules: Rules, seen: tuple[str, ...], as_json: bool) -> None:
    """Give the exact value of each play for a hand, such as A7 v 2 or 16vT."""
    from blackjack_tui.cli import ask_odds

    ask_odds.advise(" ".join(cards), up, ",".join(seen), rules, as_json)


@main.command()
@_rules
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write a card that prints on one page.")
@_json
def chart(rules: Rules, html: Path | None, as_json: bool) -> None:
    """Work out the basic strategy chart."""
    from blackjack_tui.cli import ask_odds

    ask_odds.strategy_chart(rules, html, as_json)


@main.command()
@_rules
@click.option("--side-bet", metavar="NAME", callback=_read_with(_parse_side_bet), help=f"One of {', '.join(SideBet)}.")
@click.option("--seen", multiple=True, metavar="CARDS", help="For a side bet: cards gone from the shoe, with suits.")
@_json
def edge(rules: Rules, side_bet: SideBet | None, seen: tuple[str, ...], as_json: bool) -> None:
    """Work out the house edge, of the game or of a side bet."""
    from blackjack_tui.cli import ask_odds

    if side_bet:
        ask_odds.side_bet(side_bet, ",".join(seen), rules, as_json)
    elif seen:
        raise Refusal("--seen goes with --side-bet. The edge of the game itself is for a full shoe.")
    else:
        ask_odds.edge(rules, as_json)


@main.command()
@_cards
@_system
@_rules
@_json
def count(cards: tuple[str, ...], system: System, rules: Rules, as_json: bool) -> None:
    """Give the running and true count after some cards."""
    from blackjack_tui.cli import ask_cards

    ask_cards.count(" ".join(cards), system, rules, as_json)


@main.command()
@_rules
@_system
@_json
def indices(rules: Rules, system: System, as_json: bool) -> None:
    """Work out the index plays of a counting system."""
    from blackjack_tui.cli import ask_odds

    ask_odds.indices(rules, system, as_json)


@main.command()
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="Only the latest N rounds.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, one row for each round.")
@_json
def history(last: int | None, as_csv: bool, as_json: bool) -> None:
    """List your finished casino rounds."""
    from blackjack_tui.cli import ask_saved

    if as_csv and as_json:
        raise Refusal("Choose --csv or --json, not both.")
    ask_saved.rounds(last, as_csv, as_json)


@main.command()
@_json
def stats(as_json: bool) -> None:
    """Split your result into the table, your play and luck."""
    from blackjack_tui.cli import ask_saved

    ask_saved.stats(as_json)
