"""The bets that the player is making up, by chips, arrows or typing."""

from functools import partial

from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, parse_bets
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.props import CHIPS


class Betting:
    def __init__(self, casino: Casino, bets: list[int]) -> None:
        self.casino = casino
        self.bets = [bet // 100 for bet in bets]
        self.box = 0
        self.touched = False
        self.problem = ""  # with the last change
        self._typing = self._cents = False

    @property
    def bets_cents(self) -> list[int]:
        return [100 * bet for bet in self.bets]

    def buttons(self) -> list[Key]:
        limits = self.casino.limits
        chips = [
            chip for chip in CHIPS if limits.minimum_cents // 100 <= 5 * chip and chip <= limits.maximum_cents // 100
        ] or [max(CHIPS)]
        chips = sorted({chips[round(place * (len(chips) - 1) / 4)] for place in range(5)})
        room = len(self.bets) < self.casino.rules.most_boxes
        return [
            *(Key(f"chip {chip}", _short(chip), partial(self._add_chip, chip), chip=CHIPS[chip]) for chip in chips),
            Key("x", "Clear", partial(self._set, 0)),
            Key("+", "Box", self._add_box if room else None),
            Key("-", "Drop", self._drop_box if len(self.bets) > 1 else None),
        ]

    def press(self, key: str) -> None:
        """The keys that have no button."""
        if key in ("left", "right") and len(self.bets) == 1:
            key = "up" if key == "right" else "down"
        bet = self.bets[self.box]
        if key in ("up", "down"):
            step = self.casino.limits.minimum_cents // 100
            self._raise_to((bet // step + 1) * step if key == "up" else max(step, (bet - 1) // step * step))
        elif key in ("left", "right", "tab"):
            self._select((self.box + (-1 if key == "left" else 1)) % len(self.bets))
        elif key.startswith("box "):
            self._select(int(key.split()[1]))
        elif key == "." or (self._cents and key.isdigit()):
            self._cents, self.touched, self.problem = True, True, f"Bets are whole dollars: this one stays ${bet:,}."
        elif key in tuple("0123456789"):
            self._type(bet * 10 * self._typing + int(key))
        elif key == "backspace":
            self._type(bet // 10)
        elif key == "=" and len(self.bets) < self.casino.rules.most_boxes:
            self._add_box()

    def paste(self, text: str) -> None:
        try:
            self.casino.check_bets(bets := parse_bets(text, self.casino.limits))
        except BlackjackError as error:
            self.problem = str(error)
        else:
            self.bets = [bet // 100 for bet in bets]
            self._select(0)

    def _select(self, box: int) -> None:
        self.box, self.touched, self._typing, self.problem = box, True, False, ""
        self._cents = False

    def _set(self, bet: int) -> None:
        self._select(self.box)
        self.bets[self.box] = bet

    def _type(self, bet: int) -> None:
        """A typed amount is never adjusted: if it is past a limit, the deal says so."""
        self._set(bet if bet <= HIGHEST_MAXIMUM_CENTS // 10 else self.bets[self.box])
        self._typing = True
        if bet > self.casino.limits.maximum_cents // 100:
            self.problem = f"That is above the table's maximum: bets go from {self.casino.limits}."

    def _add_chip(self, chip: int) -> None:
        self._raise_to(self.bets[self.box] + chip)

    def _raise_to(self, bet: int) -> None:
        maximum = self.casino.limits.maximum_cents // 100
        funds = max(0, self.casino.bankroll_cents // 100 - sum(self.bets) + self.bets[self.box])
        self._set(min(bet, maximum, funds))
        if bet > min(maximum, funds):
            self.problem = f"The table's maximum is ${maximum:,}." if maximum <= funds else "That is all you have."

    def _add_box(self) -> None:
        self.bets.append(self.bets[self.box])
        self._select(len(self.bets) - 1)

    def _drop_box(self) -> None:
        del self.bets[self.box]
        self._select(min(self.box, len(self.bets) - 1))


def _short(chip: int) -> str:
    return f"${chip // 1000}K" if chip >= 1000 else f"${chip}"
