"""Whether a ramp can be played at a table, and if not, why, with a way on."""

from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.ramps import Ramp

_USUAL_LEAVING_POINT = -2  # a true count


def why_unplayable(
    ramp: Ramp, rules: Rules, system: System, others: int, *, add_others: str = "--others"
) -> str | None:
    """Why the ramp cannot be played beside so many other players, or None if it can.

    `add_others` names the flag or field that sets the other players.
    """
    return (
        _no_room(ramp.most_boxes, rules, others)
        or _cannot_leave(ramp, rules, system)
        or _nobody_to_deal_to(ramp, rules, system, others, add_others)
    )


def _no_room(boxes: int, rules: Rules, others: int) -> str | None:
    if boxes > rules.most_boxes:
        return f"The ramp plays {boxes} boxes, but this table allows a player {rules.most_boxes}. Play fewer boxes."
    if boxes > 1 and boxes + others > rules.seats:
        company = "1 other player leaves" if others == 1 else f"{others} other players leave"
        return (
            f"The ramp plays {boxes} boxes, but {company} room for {max(0, rules.seats - others)} at this table. "
            "Play fewer boxes, or with fewer players."
        )
    return None


def _cannot_leave(ramp: Ramp, rules: Rules, system: System) -> str | None:
    if ramp.leave_at is None:
        return None
    if rules.continuous:
        return (
            "A continuous shuffler deals every round from a fresh shoe, so there is none to leave. "
            "Take leave out of the ramp, or choose a table with a cut card."
        )
    start = system.start(rules.decks)
    if ramp.leaves(start):
        return (
            f"The ramp would leave a fresh shoe, where {system.title} starts at {signed(start)}. "
            f"Leave at a lower count, such as leave {signed(_leaving_point(rules, system))}."
        )
    return None


def _nobody_to_deal_to(ramp: Ramp, rules: Rules, system: System, others: int, add_others: str) -> str | None:
    if others or not ramp.sits_out:
        return None
    return (
        "Sitting out needs someone else to be dealt to, and you are alone at this table. "
        f"Add players with {add_others}, or walk away from bad shoes instead: "
        f"start the ramp with leave {signed(_leaving_point(rules, system))}."
    )


def _leaving_point(rules: Rules, system: System) -> int:
    """A count to suggest leaving at. For a running count, it is a point below the start for each deck."""
    if system.balanced:
        return _USUAL_LEAVING_POINT
    return round(system.start(rules.decks)) + min(_USUAL_LEAVING_POINT, -rules.decks)
