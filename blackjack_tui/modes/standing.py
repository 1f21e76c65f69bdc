"""Where the player stands in the games beside the casino's: what is waiting, and what they have come to."""

from collections.abc import Iterator
from contextlib import suppress

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import CLIMB_KEY, DAILY_KEY, TOUR_KEY
from blackjack_tui.modes.climb.saved import CLIMB, SHELF, Shelf
from blackjack_tui.modes.climb.words import how_far
from blackjack_tui.modes.daily.deal import ROUNDS
from blackjack_tui.modes.daily.diary import Daily, DayStatus
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.notes import Offer
from blackjack_tui.storage.errors import DamageError
from blackjack_tui.storage.simple_games import load_duel, load_solo


def waiting_games(profile: Profile) -> list[Offer]:
    """Today's daily, then any climb or visit under way. A damaged game is left out, so as not to stop the table."""
    offers: list[Offer] = []
    for offer_of in (_daily_offer, _climb_offer, _tour_offer):
        with profile.database.transaction(), suppress(DamageError):
            offers += offer_of(profile)
    return offers


def _daily_offer(profile: Profile) -> Iterator[Offer]:
    daily = Daily(profile)
    today = daily.today
    match daily.status(today):
        case DayStatus.TO_PLAY:
            words = "Today's daily"
        case DayStatus.UNDER_WAY:
            words = f"Daily, round {daily.under_way(today)}"
        case DayStatus.SCORED:
            words = f"Daily ✓ {daily.score_on(today)}/{ROUNDS}"
        case _:
            return
    streak = daily.streak
    yield Offer(DAILY_KEY, f"{words}, streak {streak}" if streak else words)


def _climb_offer(profile: Profile) -> Iterator[Offer]:
    climb = CLIMB.load(profile.database)
    if climb and not climb.ended:
        yield Offer(CLIMB_KEY, f"Climb, {how_far(climb)}")


def _tour_offer(profile: Profile) -> Iterator[Offer]:
    tour = Tour(profile)
    stop = tour.next_stop
    if tour.under_way(stop):
        yield Offer(TOUR_KEY, f"Tour, {stop.title}")


def career_in_games(profile: Profile) -> dict[str, str]:
    """A figure for all time in each game, by the game's name."""
    stars = sum(len(stop.stars) for stop in STOPS)
    return {
        "The climb": _climbing_career(profile),
        "The daily twenty": _daily_career(profile),
        "The tour": f"{Tour(profile).total_stars} of {stars} stars",
        "Duel": _wins_in(load_duel(profile.database, Duel()), "won"),
        "Solo": _wins_in(load_solo(profile.database, Solo()), "safe"),
    }


def _wins_in(game: SimpleGame, word: str) -> str:
    hands = sum(game.score)
    return f"{game.score.won:,} of {hands:,} {word}" if hands else "not played yet"


def _climbing_career(profile: Profile) -> str:
    shelf = SHELF.load(profile.database) or Shelf()
    if shelf.best:
        return f"{counted(shelf.climbs, 'climb')}, best {dollars(shelf.best[0].score_cents)}"
    climb = CLIMB.load(profile.database)
    return f"in {how_far(climb)}" if climb and not climb.ended else "not played yet"


def _daily_career(profile: Profile) -> str:
    diary = Daily(profile).diary
    if not diary.scores:
        return "no score yet"
    best = max(diary.scores.values())
    return f"{counted(len(diary.scores), 'day')}, best {best}/{ROUNDS}, best streak {diary.best_streak}"
