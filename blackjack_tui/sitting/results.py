"""A round's result in words, for both front ends."""

from blackjack_tui.engine.money import dollars


def net_result(net_cents: int, insurance_cents: int) -> str:
    """`net_cents` is for the whole round, and includes what insurance won or lost."""
    net = f"{'win' if net_cents > 0 else 'lose'} {dollars(abs(net_cents))}" if net_cents else "break even"
    if not insurance_cents:
        return f"You {net}."
    return f"Insurance {'paid' if insurance_cents > 0 else 'lost'}: you {net}."
