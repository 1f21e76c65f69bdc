"""Commands and their arguments."""

from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import click

from blackjack_tui.cli import late
from blackjack_tui.cli.flags import RULES_HELP, Refusal, json_flag, read_with, rules_flag, system_flag
from blackjack_tui.cli.refusals import refusing
from blackjack_tui.engine.counting import System, find_system
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS, dollars, to_dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import with_and
from blackjack_tui.reading.amounts import parse_cents

_PLAN_WORDS = ("--hours", "--indices", "--limits", "--precision", "--ramp", "--spread", "--unit", "--bankroll")
_CLIMB_WORDS = ("--climb", "--favours", "--favors", "--twist", "--twists")
_TAKE_WORDS = ("--cards", "--date", "--rules", "--seen", "--side-bet", "--up", *_PLAN_WORDS, *_CLIMB_WORDS)
_TAKE_A_HAND = ("score", "advise", "count")
_LONGEST_SYSTEM_NAME = 5  # words
_DAILY = "daily"
_CLIMB = "climb"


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
        wants_cards = False
        gathering = False
        for word in _join_system(args):
            flag = joined[-1].lower() if joined else ""
            is_flag = word.startswith("-") and not word[1:2].isdigit()
            if is_flag or word.lower() in self.commands:
                wants_cards = wants_cards or word.lower() in _TAKE_A_HAND
                gathering = False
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


def _parse_bankroll(text: str) -> int:
    """Read a bankroll in whole dollars, as a Casino takes it."""
    if (cents := parse_cents(text)) > HIGHEST_BANKROLL_CENTS:
        raise BlackjackError(f"A bankroll is at most {dollars(HIGHEST_BANKROLL_CENTS)}.")
    return to_dollars(cents)


def _given(flag: str) -> bool:
    return click.get_current_context().get_parameter_source(flag) is not click.core.ParameterSource.DEFAULT


def _play_arguments(flags: dict[str, Any]) -> dict[str, Any]:
    """Check the flags against the chosen game, and return them as the arguments of `play`."""
    game = flags.get("game", Game.CASINO)
    for flag, its_game in (("date", _DAILY), ("level", _CLIMB), ("won", _CLIMB)):
        if flag in flags and game != its_game:
            raise Refusal(f"--{flag} goes with --game {its_game}.")
    if game == _CLIMB:
        return _climb_arguments(flags)
    if game != _DAILY:
        return flags | {"game": Game(game)}
    if unwanted := [name.replace("_", "-") for name in flags if name not in ("game", "date", "plain", "no_mouse")]:
        raise Refusal(f"--{unwanted[0]} does not go with --game daily, which is the same for everyone.")
    return {"date": flags.get("date", "today"), "plain": "plain" in flags, "no_mouse": "no_mouse" in flags}


def _climb_arguments(flags: dict[str, Any]) -> dict[str, Any]:
    for name in flags:
        if name not in ("game", "seed", "level", "won", "plain", "no_mouse"):
            raise Refusal(f"--{name.replace('_', '-')} does not go with --game climb, which has its own tables.")
        if name in ("level", "won") and "seed" not in flags:
            raise Refusal(f"--{name} goes with --seed, to repeat a numbered climb as practice.")
    arguments = {"climb": True, "plain": "plain" in flags, "no_mouse": "no_mouse" in flags}
    if "seed" not in flags:
        return arguments
    route = late.numbered_route(flags["seed"], flags.get("level", 1), flags.get("won", 0))
    return arguments | {"seed": route.number, "climb_level": route.level_number, "climb_won": route.won}


_cards = click.argument("cards", nargs=-1, required=True)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.option(
    "--game",
    type=click.Choice([*(game.value for game in Game), _DAILY, _CLIMB]),
    help="The game to play (casino if left out).",
)
@click.option("--date", metavar="YYYY-MM-DD", help="For --game daily: an earlier day, to play as practice.")
@click.option("--rules", metavar="TEXT", callback=read_with(Rules.parse), help=f"{RULES_HELP} For this run only.")
@click.option("--others", type=click.IntRange(min=0), metavar="N", help="Seat N other players. For this run only.")
@click.option(
    "--side-bets", is_flag=True, default=None, help=f"Offer the side bets {with_and(SideBet)}. For this run only."
)
@click.option("--plain", is_flag=True, default=None, help="Play in lines of text, for screen readers and scripts.")
@click.option("--no-mouse", is_flag=True, default=None, help="Leave the mouse to the terminal, for selecting text.")
@click.option("--seed", type=int, metavar="N", help="Practice game: shuffle the same way every time, or play climb N.")
@click.option("--level", type=int, metavar="L", help="For --game climb --seed N: its level (1 if left out).")
@click.option("--won", type=int, metavar="K", help="For --game climb --seed N: the favours won (0 if left out).")
@click.option("--cards", metavar="CARDS", help='Practice game: the first cards dealt, such as "A 9 K 8".')
@click.option(
    "--bankroll", metavar="DOLLARS", callback=read_with(_parse_bankroll), help="Practice game: the opening bankroll."
)
@click.version_option(package_name="blackjack-tui", prog_name="blackjack-tui", message="%(prog)s %(version)s")
@click.pass_context
def main(context: click.Context, /, **flags: Any) -> None:
    """Blackjack in the terminal. With no command, it opens on the table; a practice game is never saved."""
    given = {name: value for name, value in flags.items() if value is not None}
    if not context.invoked_subcommand:
        late.play(**_play_arguments(given))
    elif given:
        flag = next(iter(given)).replace("_", "-")
        raise Refusal(f"--{flag} is for playing. Put the flags of {context.invoked_subcommand} after it.")


@main.command()
@_cards
@json_flag
def score(cards: tuple[str, ...], as_json: bool) -> None:
    """Add up a hand, such as AS QH 7D."""
    late.score(" ".join(cards), as_json)


@main.command()
@_cards
@click.option("--up", metavar="CARD", help="The dealer's up card, unless it follows the hand, as in A7 v 2.")
@rules_flag
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards gone from the shoe.")
@click.option("--after-split", is_flag=True, help="The hand came from a split. Name the split card first.")
@click.option("--doubled", is_flag=True, help="Under RESCUE: the hand was doubled, and drew its last card.")
@click.option("--button", is_flag=True, help="Under FS: the hand came from a free split, and is on a button.")
@json_flag
def advise(
    cards: tuple[str, ...],
    up: str | None,
    rules: Rules,
    seen: tuple[str, ...],
    after_split: bool,
    doubled: bool,
    button: bool,
    as_json: bool,
) -> None:
    """Give the exact value of each play for a hand, such as A7 v 2 or 16vT."""
    late.advise(
        " ".join(cards),
        up,
        ",".join(seen),
        rules,
        after_split=after_split,
        doubled=doubled,
        on_button=button,
        as_json=as_json,
    )


@main.command()
@rules_flag
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write a card that prints on one page.")
@click.option("--indices", metavar="mine|i18|all|N", help="Add index plays. mine: your saved table's, with its rules.")
@system_flag
@json_flag
def chart(rules: Rules, html: Path | None, indices: str | None, system: System, as_json: bool) -> None:
    """Work out the basic strategy chart."""
    given_rules = rules if _given("rules") else None
    given_system = system if _given("system") else None
    rules, counted_by = late.read_chart_flags(indices, given_rules, given_system)
    late.strategy_chart(rules, html, counted_by, as_json)


@main.command()
@rules_flag
@click.option(
    "--side-bet", metavar="NAME", callback=read_with(late.parse_side_bet), help=f"One of {', '.join(SideBet)}."
)
@click.option("--seen", multiple=True, metavar="CARDS", help="For a side bet: cards gone from the shoe, with suits.")
@click.option("--climb", metavar="ROOM", help="A room of the climb, from 1 to 8. It adds the chance of making it.")
@click.option("--favours", "--favors", multiple=True, metavar="NAMES", help='For --climb: those held, as "ace low".')
@click.option("--twist", "--twists", multiple=True, metavar="NAMES", help="For --climb: those in force, such as h17.")
@click.option("--level", type=int, default=1, metavar="L", help="For --climb: the level, which sets how many hands.")
@json_flag
def edge(
    rules: Rules,
    side_bet: SideBet | None,
    seen: tuple[str, ...],
    climb: str | None,
    favours: tuple[str, ...],
    twist: tuple[str, ...],
    level: int,
    as_json: bool,
) -> None:
    """Work out the house edge, of the game, a side bet or a room of the climb."""
    if climb is not None:
        if unwanted := [flag.replace("_", "-") for flag in ("rules", "side_bet", "seen") if _given(flag)]:
            raise Refusal(f"--{unwanted[0]} does not go with --climb, which has its own rules and an endless shoe.")
        late.climb_edge(climb, favours, twist, level, as_json)
    elif unwanted := [flag for flag in ("favours", "twist", "level") if _given(flag)]:
        raise Refusal(f"--{unwanted[0]} goes with --climb ROOM.")
    elif side_bet:
        late.side_bet(side_bet, ",".join(seen), rules, as_json)
    elif seen:
        raise Refusal("--seen goes with --side-bet. The edge of the game itself is for a full shoe.")
    else:
        late.edge(rules, as_json)


@main.command()
@_cards
@system_flag
@rules_flag
@click.option("--aces", is_flag=True, help="Keep an Ace side count too: for hi-opt-1, hi-opt-2 and omega-2.")
@json_flag
def count(cards: tuple[str, ...], system: System, rules: Rules, aces: bool, as_json: bool) -> None:
    """Give the running and true count after some cards."""
    late.count(" ".join(cards), system.with_aces() if aces else system, rules, as_json)


@main.command()
@rules_flag
@system_flag
@json_flag
def indices(rules: Rules, system: System, as_json: bool) -> None:
    """Work out the index plays of a counting system."""
    late.indices(rules, system, as_json)


@main.command()
@rules_flag
@system_flag
@click.option("--aces", is_flag=True, help="Bet by an Ace side count too (Hi-Opt I and II, Omega II).")
@click.option("--others", type=click.IntRange(min=0), default=0, metavar="N", help="Other players at the table.")
@click.option("--indices", metavar="none|i18|all|N", help="The index plays used (the best 20 if left out).")
@click.option("--ramp", metavar="TEXT", help='Units at each count, such as "2:2 3:4", "leave -2 2:2x3" or flat.')
@click.option("--spread", metavar="1-12", help="In place of --ramp: find the best one between these bets, or 1-2x6.")
@click.option("--limits", metavar="15-500", help="The table's minimum and maximum bets (none if left out).")
@click.option("--unit", default="$10", show_default=True, metavar="DOLLARS", help="One unit of the ramp.")
@click.option("--bankroll", default="$10,000", show_default=True, metavar="DOLLARS", help="All that you could lose.")
@click.option("--hours", default="20", show_default=True, metavar="H", help="How long the trip is.")
@click.option("--pace", type=int, metavar="N", help="Rounds an hour on one box (by the players if left out).")
@click.option("--walk", type=int, default=6, show_default=True, metavar="N", help="Rounds lost by leaving a shoe.")
@click.option("--precision", default="100m", show_default=True, metavar="ROUNDS", help="As if so many were played.")
@click.option("--seed", type=int, metavar="N", help="Give the same answer every time.")
@json_flag
def plan(as_json: bool, **flags: Any) -> None:
    """Work out what a bet ramp wins an hour, and its risk."""
    late.plan(flags, as_json)


@main.command()
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="Only the latest N rounds.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, one row for each round.")
@json_flag
def history(last: int | None, as_csv: bool, as_json: bool) -> None:
    """List your finished casino rounds."""
    if as_csv and as_json:
        raise Refusal("Choose --csv or --json, not both.")
    late.rounds(last, as_csv, as_json)


@main.command()
@json_flag
def stats(as_json: bool) -> None:
    """Split your result into the table, your play and luck."""
    late.stats(as_json)
