"""What the front page says and shows of the player's progress in each game."""

from functools import partial

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.climb import latest_climb, shelf_of
from blackjack_tui.modes.climb.words import how_far
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.first_hand.taken import has_taken_lesson
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.emblems import draw_cards, draw_house_game, draw_leaf, draw_next_stop
from blackjack_tui.tui.climb.emblem import draw_climb_emblem
from blackjack_tui.tui.games.game_card import GameStatus
from blackjack_tui.tui.tour.details import stars_so_far

_CARDS = {Game.CASINO: "AS KH", Game.DUEL: "JD AC", Game.SOLO: "AH 5S QD"}


def game_statuses(session: Session[FreePlay], playing: Game | HouseGame) -> dict[str, GameStatus]:
    """How far the player has got with each game, by the id of its card."""
    words: dict[str, str] = {Game.CASINO: dollars(session.casino.bankroll_cents), playing: "playing"}
    return {
        "climb": _climb(session.profile),
        "tour": _tour(Tour(session.profile)),
        "daily": _daily(Daily(session.profile)),
        "lesson": GameStatus(_lesson_words(session), partial(draw_cards, codes="KS QH")),
        **{game: GameStatus(words.get(game, ""), partial(draw_cards, codes=codes)) for game, codes in _CARDS.items()},
        **{game: GameStatus(words.get(game, ""), partial(draw_house_game, game=game)) for game in HouseGame},
    }


def _lesson_words(session: Session[FreePlay]) -> str:
    if has_taken_lesson(session.profile.database):
        return "✓ taken"
    return "" if session.recorder.rounds_dealt else "start here"


def _climb(profile: Profile) -> GameStatus:
    latest = latest_climb(profile)
    if latest and not latest.saved.ended:
        return GameStatus(how_far(latest.saved), partial(draw_climb_emblem, rooms_made=latest.saved.rooms_made))
    if best := shelf_of(profile).best:
        words = f"best {dollars(best[0].score_cents)}"
        return GameStatus(words, partial(draw_climb_emblem, rooms_made=best[0].rooms_made))
    return GameStatus("new", draw_climb_emblem)


def _tour(tour: Tour) -> GameStatus:
    ahead = tour.next_stop
    return GameStatus(stars_so_far(tour), partial(draw_next_stop, decor=Decor(ahead.key), title=ahead.title))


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
