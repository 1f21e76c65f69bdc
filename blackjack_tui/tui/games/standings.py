"""What the front page says and shows of the player's progress in each game."""

from functools import partial

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.daily import Daily
from blackjack_tui.sitting.options import Decor
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.tour import Tour
from blackjack_tui.training.tour.stops import STOPS
from blackjack_tui.tui.art.emblems import draw_cards, draw_leaf, draw_next_stop
from blackjack_tui.tui.games.game_card import Standing

_CARDS = {Game.CASINO: "AS KH", Game.DUEL: "JD AC", Game.SOLO: "AH 5S QD"}


def standings(sitting: Sitting, playing: Game) -> dict[str, Standing]:
    """By the id of each game's card."""
    words = {Game.CASINO: dollars(sitting.casino.bankroll_cents)} | {playing: "playing"}
    taken = "✓ taken" if sitting.player.has_taken_lesson else "start here" if not sitting.round_id else ""
    return {
        "tour": _tour(Tour(sitting)),
        "daily": _daily(Daily(sitting)),
        "lesson": Standing(taken, partial(draw_cards, codes="KS QH")),
        **{game: Standing(words.get(game, ""), partial(draw_cards, codes=codes)) for game, codes in _CARDS.items()},
    }


def _tour(tour: Tour) -> Standing:
    ahead = tour.next_stop
    most = sum(len(stop.stars) for stop in STOPS)
    return Standing(
        f"★ {tour.total_stars} of {most}", partial(draw_next_stop, decor=Decor(ahead.key), title=ahead.title)
    )


def _daily(daily: Daily) -> Standing:
    today, streak = daily.today, daily.streak
    if daily.home.practice:
        words = "earlier days"
    elif (score := daily.score_on(today)) is not None:
        words = f"✓ {score}/20"
    else:
        words = f"round {reached}" if (reached := daily.under_way(today)) else "to play"
    return Standing(f"{words} · streak {streak}" if streak else words, partial(draw_leaf, day=today))
