"""The questions of the index drill."""

from dataclasses import dataclass
from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Kind
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.index_plays import ChartPlay, nearest_index, play_at
from blackjack_tui.training.advice import play_name
from blackjack_tui.training.hands import insurance_spot, spot_for


@dataclass(frozen=True, slots=True)
class IndexQuestion:
    spot: Spot
    true_count: int
    answer: Action
    working: str


def index_questions(rules: Rules, indices: Indices, chart_play: ChartPlay, rng: Random) -> list[IndexQuestion]:
    """Twenty hands at counts near their index. Insurance is always one of them."""

    def answer(spot: Spot, true: int) -> Action:
        return play_at(spot, indices, true, chart_play)

    def ask(play: IndexPlay | None) -> IndexQuestion:
        index = play.index if play else indices.insurance
        spot = spot_for(rules, play.situation, 0, rng) if play else insurance_spot(rules, 0, rng)
        if play and play.situation.kind is not Kind.PAIR and answer(spot, index) is answer(spot, index - 1):
            spot = spot_for(rules, play.situation, 0, rng, cards=3)  # two cards would surrender or double first
        true = index + rng.choice((-2, -1, -1, 0, 0, 1))
        right, decided_by = answer(spot, true), nearest_index(spot, indices, true, chart_play)
        if decided_by is None:
            return IndexQuestion(spot, true, right, f"{play_name(right)}: the chart's play holds at this count.")
        above, below = (play_name(answer(spot, count)) for count in (decided_by, decided_by - 1))
        return IndexQuestion(spot, true, right, f"{above} from {signed(decided_by)} up; {below.lower()} below it.")

    plays: list[IndexPlay | None] = [None]
    while len(plays) < 20:
        plays += rng.sample(indices.plays, len(indices.plays)) or [None]
    return [ask(play) for play in rng.sample(plays[:20], 20)]
