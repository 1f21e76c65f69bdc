"""Choosing which index plays to learn, and playing a hand by them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices, letter_of, row_of
from blackjack_tui.training.advice import INSURANCE

# The order in which a hand is decided. What remains is hit against stand.
_DECIDED_FIRST = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE)


def name_of(play: IndexPlay) -> str:
    return f"{play.row} {play.up} {play.above}/{play.below}"


def with_own(indices: Indices, own: Mapping[str, int], how_many: int | None = None) -> Indices:
    """The most valuable plays, with the player's own index in place of ours where they have given one."""
    plays = tuple(replace(play, index=own.get(name_of(play), play.index)) for play in indices.plays[:how_many])
    return Indices(own.get(INSURANCE, indices.insurance), plays)


def play_at(
    spot: Spot, indices: Indices, true_count: float, chart_play: Callable[[Collection[Action]], Action]
) -> tuple[Action, int | None]:
    """The play at this true count, and the index that decided it. `chart_play` answers where no index does."""
    if spot.offer:
        return (spot.offer if true_count >= indices.insurance else Action.DECLINE), indices.insurance

    def side(play: IndexPlay) -> Action:
        return LETTERS[play.above if true_count >= play.index else play.below]

    def entry(rows: Collection[str], about: Action | None) -> IndexPlay | None:
        for play in indices.plays:
            actions = {LETTERS[play.above], LETTERS[play.below]}
            first = next((action for action in _DECIDED_FIRST if action in actions), None)
            if play.row in rows and play.up == letter_of(spot.up.pips) and first is about:
                return play
        return None

    allowed = list(spot.legal)
    rows = {row_of(spot.hand, may_split=Action.SPLIT in allowed)}
    split = entry(rows, Action.SPLIT)
    without_surrender = [action for action in allowed if action is not Action.SURRENDER]
    if (side(split) if split else chart_play(without_surrender)) is not Action.SPLIT:
        rows.add(row_of(spot.hand, may_split=False))  # a pair that is not split is played as its total

    instead: IndexPlay | None = None
    for action in _DECIDED_FIRST:
        if action not in allowed:
            continue
        play = entry(rows, action)
        usual = side(instead) if instead and side(instead) in allowed else chart_play(allowed)
        if play and side(play) is action:
            return action, play.index
        if not play and usual is action:
            return action, instead.index if instead else None
        allowed.remove(action)
        if play and usual is action:
            instead = play
    play = entry(rows, None) or instead
    return (side(play), play.index) if play and side(play) in allowed else (chart_play(allowed), None)
