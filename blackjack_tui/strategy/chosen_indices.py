"""Choosing which index plays to learn, and with which numbers."""

from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.index_plays import name_of, renumbered
from blackjack_tui.strategy.published import (
    FAB_4,
    ILLUSTRIOUS_18,
    PUBLISHED_SYSTEM,
    is_published_game,
    published_indices,
)

FARTHEST_INDEX = 20  # that a player may give, on either side of 0
FARTHEST_RUNNING_INDEX = 60


class IndexChoice(NamedTuple):
    """The best few plays, and any others that are ticked. Insurance is always learned. Plays go by `name_of`."""

    best: int | None = 0  # None: all of them
    ticked: tuple[str, ...] = ()
    published: bool = False  # Schlesinger's numbers stand in for ours, in the game that they are for
    own: dict[str, int] = {}  # never changed in place

    def listed(self, rules: Rules, computed: Indices) -> Indices:
        """Every play that could be ticked, before the player's own numbers. Published ones that we lack come last."""
        if not (self.published and is_published_game(rules)):
            return computed
        published = published_indices(rules)
        numbers = {name_of(play): play.index for play in published.plays}
        ours = {name_of(play) for play in computed.plays}
        lacking = tuple(play for play in published.plays if name_of(play) not in ours)
        return Indices(published.insurance, renumbered(computed, numbers).plays + lacking)

    def learned(self, rules: Rules, computed: Indices) -> Indices:
        """The chosen plays, with the numbers that the player uses."""
        listed = self.listed(rules, computed)
        names = self._names(listed)
        chosen = tuple(play for play in listed.plays if name_of(play) in names)
        return renumbered(listed._replace(plays=chosen), self.own)

    def for_game(self, rules: Rules, system: System) -> "IndexChoice":
        """The same plays, with computed numbers unless the published ones are for these rules and this system."""
        if system.name == PUBLISHED_SYSTEM and is_published_game(rules):
            return self
        return self._replace(published=False)

    def check_for(self, system: System) -> None:
        if self.published and system.name != PUBLISHED_SYSTEM:
            raise BlackjackError(f"i18 is published for Hi-Lo, not for {system.title}.")

    def with_set(self, plays: "IndexChoice") -> "IndexChoice":
        """Another set of plays. The player's own numbers are kept."""
        return plays._replace(own=self.own)

    def is_set(self, plays: "IndexChoice") -> bool:
        return self == self.with_set(plays)

    def with_tick(self, name: str) -> "IndexChoice":
        return self._replace(ticked=tuple(sorted({*self.ticked, name})))

    def without_tick(self, name: str, listed: Indices) -> "IndexChoice":
        """The choice without one play. The rest are no longer the best so many, so each is kept by name."""
        return self._replace(best=0, ticked=tuple(sorted(self._names(listed) - {name})))

    def one_more(self, listed: Indices) -> "IndexChoice":
        """With the most valuable play that is not yet ticked."""
        names = self._names(listed)
        unticked = [name_of(play) for play in listed.plays if name_of(play) not in names]
        if not unticked:
            return self
        return self.with_tick(unticked[0]) if self.ticked else self._replace(best=len(names) + 1)

    def one_fewer(self, listed: Indices) -> "IndexChoice":
        """Without the least valuable play that is ticked."""
        names = self._names(listed)
        ticked = [name_of(play) for play in listed.plays if name_of(play) in names]
        if not ticked:
            return self
        return self.without_tick(ticked[-1], listed) if self.ticked else self._replace(best=len(ticked) - 1)

    def stepped(self, step: int, listed: Indices, ranked: Indices) -> "IndexChoice":
        """With one more or one fewer, by another ranking of the listed plays. They are then kept by name."""
        names = self._names(listed)
        order = [name_of(play) for play in ranked.plays]
        ticked = [name for name in order if name in names]
        unticked = [name for name in order if name not in names]
        if step > 0 and unticked:
            names.add(unticked[0])
        elif step <= 0 and ticked:
            names.remove(ticked[-1])
        return self._replace(best=0, ticked=tuple(sorted(names)))

    def with_own(self, name: str, index: int | None) -> "IndexChoice":
        """The choice with the player's own number for a play. None goes back to the listed number."""
        others = {other: own for other, own in self.own.items() if other != name}
        return self._replace(own=others if index is None else others | {name: index})

    def _names(self, listed: Indices) -> set[str]:
        return {*map(name_of, listed.plays[: self.best]), *self.ticked}


NO_PLAYS = IndexChoice(best=0)
ALL_PLAYS = IndexChoice(best=None)
ILLUSTRIOUS = IndexChoice(ticked=tuple(sorted(map(name_of, ILLUSTRIOUS_18 + FAB_4))))
ILLUSTRIOUS_AS_PUBLISHED = ILLUSTRIOUS._replace(published=True)
