"""The climb is counted in chips. The engine takes a chip for a dollar, so amounts there are in hundredths of one."""

from blackjack_tui.engine.money import DOLLAR_CENTS

CHIP_CENTS = DOLLAR_CENTS
FIRST_CHIPS = 10


def in_chips(cents: float, *, signed: bool = False) -> str:
    """An amount as a number of chips: `12`, `7.5` or `+1,200`."""
    figures = f"{abs(cents) / CHIP_CENTS:,.1f}".removesuffix(".0")
    if cents < 0 and figures != "0":
        return f"-{figures}"
    return f"+{figures}" if signed and figures != "0" else figures


def chips_in_words(cents: float) -> str:
    """`1 chip` or `7.5 chips`."""
    return "1 chip" if cents == CHIP_CENTS else f"{in_chips(cents)} chips"


def percent(chance: float) -> str:
    """A chance as the meter shows it. Only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
