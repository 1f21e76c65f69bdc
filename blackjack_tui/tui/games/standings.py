"""What the front page says and shows of the player's progress in each game."""

from functools import partial

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.first_hand.taken import has_taken_lesson
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.options import Decor
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.emblems import draw_cards, draw_leaf, draw_next_stop
from blackjack_tui.tui.games.game_card import GameStatus

_CARDS = {Game.CASINO: "AS KH", Game.DUEL: "JD AC", Game.SOLO: "AH 5S QD"}


def standings(session: Session[FreePlay], playing: Game) -> dict[str, GameStatus]:
    """By the id of each game's card."""
    words = {Game.CASINO: dollars(session.casino.bankroll_cents)} | {playing: "playing"}
    taken = (
        "✓ taken"
        if has_taken_lesson(session.profile.database)
        else "start here"
        if not session.recorder.rounds_dealt
        else ""
    )
    return {
        "tour": _tour(Tour(session.profile)),
        "daily": _daily(Daily(session.profile)),
        "lesson": GameStatus(taken, partial(draw_cards, codes="KS QH")),
        **{game: GameStatus(words.get(game, ""), partial(draw_cards, codes=codes)) for game, codes in _CARDS.items()},
    }


def _tour(tour: Tour) -> GameStatus:
    ahead = tour.next_stop
    most = sum(len(stop.stars) for stop in STOPS)
    return GameStatus(
        f"★ {tour.total_stars} of {most}", partial(draw_next_stop, decor=Decor(ahead.key), title=ahead.title)
    )


def _daily(daily: Daily) -> GameStatus:
    today = daily.today
    streak = daily.streak
    if daily.profile.practice:
        words = "earlier days"
    elif (score := daily.score_on(today)) is not None:
        words = f"✓ {score}/20"
    else:
        words = f"round {reached}" if (reached := daily.under_way(today)) else "to play"
    return GameStatus(f"{words} · streak {streak}" if streak else words, partial(draw_leaf, day=today))
