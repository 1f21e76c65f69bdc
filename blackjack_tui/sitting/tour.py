"""The player's progress along the tour, and a visit to one of its stops."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.played import Choice
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.coach import Coach
from blackjack_tui.sitting.options import CoachMode, Decor, OptionChanges
from blackjack_tui.sitting.outing import Outing, Venue
from blackjack_tui.sitting.seeds import new_seed
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.outings import GameSlot
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.published import published_indices
from blackjack_tui.training.advice import Advice, Standard
from blackjack_tui.training.tour.arranging import HI_LO, arrange, lively_shoe, openings
from blackjack_tui.training.tour.stars import Standing
from blackjack_tui.training.tour.stops import STARS_FOR_DECOR, STARS_TO_OPEN, STOPS, Stop, stop_after
from blackjack_tui.training.tour.summary import StopSummary, mistakes_in_words


class _Best(NamedTuple):
    """What is kept of a stop's finished visits."""

    stars: tuple[bool, ...] = (False, False, False)
    visits: int = 0


def _check_stars(kept: dict[str, _Best]) -> None:
    require(all(len(best.stars) == len(_Best().stars) for best in kept.values()), "a stop lacks its three stars")


STARS = Slot("tour stars", dict[str, _Best], Lifetime.FOREVER, _check_stars)
VISIT = GameSlot("tour visit", Lifetime.FOREVER)  # by stop, while it is under way


def _load(database: Database) -> dict[str, _Best]:
    return STARS.load(database) or {}


def decor_won(database: Database) -> set[str]:
    """The keys of the stops whose felt and card back are the player's."""
    return {key for key, best in _load(database).items() if sum(best.stars) >= STARS_FOR_DECOR}


class Tour:
    def __init__(self, home: Sitting) -> None:
        self.home = home

    def stars(self, stop: Stop) -> tuple[bool, ...]:
        """Each of the three, if any visit has won it."""
        return self._best(stop).stars

    @property
    def total_stars(self) -> int:
        return sum(sum(self.stars(stop)) for stop in STOPS)

    def is_open(self, stop: Stop) -> bool:
        place = STOPS.index(stop)
        return place == 0 or sum(self.stars(STOPS[place - 1])) >= STARS_TO_OPEN

    def has_won_decor(self, stop: Stop) -> bool:
        return stop.key in decor_won(self.home.database)

    def under_way(self, stop: Stop) -> int | None:
        """The round that an unfinished visit has reached."""
        saved = VISIT.load(self.home.database, stop.key)
        return len(saved.rounds) + 1 if saved else None

    @property
    def next_stop(self) -> Stop:
        """The furthest with a visit under way, else the first without a star, else the first with one to win."""
        begun = [stop for stop in reversed(STOPS) if self.under_way(stop)]
        unfinished = [stop for stop in STOPS if self.is_open(stop) and not all(self.stars(stop))]
        return (begun or sorted(unfinished, key=lambda stop: any(self.stars(stop))) or [STOPS[-1]])[0]

    def visit(self, stop: Stop, *, afresh: bool = False) -> "Visit":
        """The one that is under way, if there is one."""
        if afresh:
            VISIT.delete(self.home.database, stop.key)
        return Visit(self, stop, new_seed(self.home.setup.seed, f"{stop.key} {self._best(stop).visits}"))

    def record(self, stop: Stop, stars: Sequence[bool]) -> None:
        """A visit has ended."""
        with self.home.database.transaction(write=True):
            old = self._best(stop)
            best = _Best(tuple(map(any, zip(old.stars, stars, strict=True))), old.visits + 1)
            STARS.save(self.home.database, _load(self.home.database) | {stop.key: best})

    def _best(self, stop: Stop) -> _Best:
        return _load(self.home.database).get(stop.key, _Best())


class Visit(Outing):
    def __init__(self, tour: Tour, stop: Stop, seed: int) -> None:
        self.tour, self.stop = tour, stop
        self._stars_before = sum(tour.stars(stop))
        decor = Decor(stop.key)
        options = OptionChanges(coach=CoachMode.MISTAKES, side_bets=stop.side_bets, felt=decor, card_back=decor)
        venue = Venue(stop.rules, stop.limits, stop.bankroll_cents, stop.rounds, stop.company, options=options)
        super().__init__(
            tour.home, VISIT, venue, seed=seed, key=stop.key, arrange=self._place_cards if stop.arranged else None
        )
        if stop.counting:
            self.coach = _CountersCoach(self.player, self.calculator)
            if not (self.rounds or self.casino.round):
                self.casino.shoe = lively_shoe(stop.rules, self.seed)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Towards each star. Running out of chips loses those that were still to be won."""
        to_come, under_way = self.stop.rounds - len(self.rounds), [self._so_far] if self._so_far else []
        standings = (star.standing(self.rounds, to_come, under_way) for star in self.stop.stars)
        return tuple(each._replace(lost=not each.met) if self.finished else each for each in standings)

    @property
    def slips_in_play(self) -> list[Choice]:
        """The mistakes of the open round."""
        return self._so_far.mistakes if self._so_far else []

    @property
    def count_is_due(self) -> bool:
        """After every other round, but never the last."""
        return self.stop.counting and len(self.rounds) % 2 == 1 and not self.finished

    def _place_cards(self, casino: Casino, number: int, boxes: int) -> None:
        if opening := openings(self.stop.hands, self.stop.rounds, self.seed)[number - 1]:
            arrange(casino, opening, boxes, Random(f"arranged {self.seed} {number}"))

    def save(self) -> None:
        """The last round leaves the stars in the visit's place."""
        if not self.finished:
            super().save()
            return
        self.tour.record(self.stop, [standing.met for standing in self.standings])
        self.forget()

    def summary(self) -> StopSummary:
        """Of a finished visit."""
        stop, choices, stars = self.stop, self.choices, sum(self.tour.stars(self.stop))
        return StopSummary(
            stop=stop,
            stars=self.standings,
            net_cents=sum(played.net_cents for played in self.rounds),
            right_plays=sum(choice.right for choice in choices),
            plays=len(choices),
            mistakes=mistakes_in_words(choices),
            takeaway=stop.takeaway(self.rounds),
            opened=stop_after(stop) if self._stars_before < STARS_TO_OPEN <= stars else None,
            won_decor=self._stars_before < STARS_FOR_DECOR <= stars,
        )


class _CountersCoach(Coach):
    """Basic strategy, which also accepts a Hi-Lo index play, even one that this shoe does not bear out."""

    def advise(self, spot: Spot, standard: Standard | None = None, system: str | None = None) -> Advice:
        from blackjack_tui.strategy.chart_play import chart_play
        from blackjack_tui.training import grading

        readings = HI_LO.count(spot.rules.decks, spot.unseen).fair_readings
        by_index = {play_at(spot, published_indices(spot.rules), true, chart_play) for true in readings}
        return grading.advise(spot, Standard.BASIC, also_accepted=by_index)
