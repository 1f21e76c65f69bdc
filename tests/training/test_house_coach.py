"""The coach, its grades, the drills and Review under house rules."""

from random import Random

import pytest

from blackjack_tui import Casino, Strategy
from blackjack_tui.coaching import grading
from blackjack_tui.coaching.praise import is_hard, praise
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Rank
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import BonusInReach, MoreCards, OnButton
from blackjack_tui.review.report import report
from blackjack_tui.storage import ledger
from blackjack_tui.storage.tally import total
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.hands import decision_for, noted_decision
from blackjack_tui.training.trainer import Trainer
from tests.helpers import play, sit

EVERYTHING = "2D H17 DAS RSA HSA ENHC OBO ES CHARLIE6 FD FS PUSH22 NO10 W21 DAN RESCUE BONUS"
FREE_SPLIT = "8 6 8 9 K 9"  # 18 on the first hand, and 17 on the button


def advice_after(rules, cards, keys="", **options):
    session = sit(cards, rules=rules, **options)
    session.deal([10_00])
    play(session, keys)
    return session.coach.advise(session.casino.round.decision)


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "name", "reason"),
    [
        ("free-bet", "6 6 4 9", "", "Free double", "It risks no more of yours"),
        ("free-bet", "8 6 8 9", "", "Free split", "The second hand is on a button"),
        ("free-bet", "K 6 6 9", "", "Stand", "(22 only pushes)"),
        ("free-bet", "8 9 8 9 K 9", "p s", "Hit", "A button cannot lose"),
        ("spanish", "6 K 5 9 3", "d", "Rescue", "Save the double: 14 wins only"),
        ("spanish", "6 K 5 9 9", "d", "Keep", "Too good to rescue: 20 wins"),
        ("spanish", "2 4 3 9 4 5", "h h", "Hit", "makes a bonus 21"),
        ("strip CHARLIE5", "2 6 3 9 4 5", "h h", "Hit", "One more card makes a Charlie"),
        ("free-bet RESCUE", "6 K 5 9 3", "d", "Keep", "The double was free"),
    ],
)
def test_a_play_has_the_name_and_the_reason_of_its_rules(rules, cards, keys, name, reason):
    advice = advice_after(rules, cards, keys)
    assert advice.name_of(advice.best) == name
    assert reason in advice.reason


def test_a_rescue_is_priced_on_the_first_bet_and_praised():
    advice = advice_after("spanish", "6 K 5 9 3", "d")
    assert advice.values_line().startswith("Rescue -$10.00  Keep -$1")
    assert advice.correction(Action.STAND).startswith("Better to rescue it: keeping it cost $")
    assert is_hard(advice) and praise(advice, Action.SURRENDER, 0) == "Well rescued: on average it loses least."


@pytest.mark.slow
def test_a_mistake_on_a_button_costs_dollars_in_review():
    session = sit(FREE_SPLIT + " K", rules="6D H17 SP2 FS")
    session.deal([10_00])
    play(session, "p s")
    advice = session.coach.advise(session.casino.round.decision)
    cost_cents = 10_00 * (advice.values[Action.STAND] - advice.values[Action.HIT])
    play(session, "h")
    found = report(session.coach)
    assert cost_cents > 1_00
    assert (found.tally.cost_cents, -found.tally.play_cents) == pytest.approx((cost_cents, cost_cents))
    assert found.split.table_cents == round(-10 * solver.house_edge(session.casino.rules))


@pytest.mark.slow
def test_a_missed_rescue_is_a_leak_of_its_own_and_a_full_spanish_shoe_has_no_tilt():
    session = sit("6 5 5 9 3", rules="6D SP2 NO10 RESCUE")
    session.deal([500_00])
    play(session, "d r")
    found = report(session.coach)
    assert [leak.situation.name for leak in found.leaks] == ["rescue v 5"]
    assert found.split.table_cents == round(-500 * solver.house_edge(session.casino.rules))
    assert not Trainer(session.profile).syllabus().lessons


def test_basic_strategy_stands_in_for_indices():
    advice = advice_after("free-bet", "K 6 6 9", standard="indices")
    assert (advice.standard, advice.awaits_indices) == (Standard.BASIC, False)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["spanish", "free-bet"])
@pytest.mark.parametrize("standard", [Standard.BASIC, Standard.PERFECT])
def test_a_bot_that_keeps_to_its_standard_makes_no_mistake(rules, standard):
    session = sit(rules=rules, standard=standard.value, bankroll=100_000, others=1)
    for _ in range(200):
        session.deal([10_00])
        while session.casino.legal:
            decision = session.casino.round.decision
            perfect = grading.advise(decision, Standard.PERFECT).best
            assert perfect in grading.advise(decision, Standard.BASIC).right
            session.play(perfect if standard is Standard.PERFECT else chart_play(decision, decision.legal))
    session.coach.grade_all()
    tally = total(block.tally for block in ledger.blocks(session.profile.database, None))
    assert (tally.mistakes, tally.decisions > 200) == (0, True)
    assert tally.play_cents >= 0 if standard is Standard.PERFECT else tally.play_cents == 0


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["spanish", "free-bet", EVERYTHING])
def test_every_word_of_the_coach_fits_its_line(rules):
    rng = Random(1)
    session = sit(rules=rules, bankroll=100_000, others=2, mixed_company=True)
    for _ in range(60):
        session.deal([25_00])
        while session.casino.legal:
            decision = session.casino.round.decision
            advice = grading.advise(decision, rng.choice(list(Standard)))
            lines = [f"{advice.name_of(advice.best)}. {advice.caveat or advice.reason}"]
            for action in set(decision.legal) - advice.right:
                assert advice.grade(action).cost_cents == pytest.approx(25_00 * advice.cost(action))
                lines += [advice.correction(action), advice.reason_against(action), advice.warning(action)]
            assert [line for line in lines if len(f"Coach  {line}") > 80] == []
            session.play(rng.choice([advice.best, *decision.legal]))


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["spanish", "free-bet", EVERYTHING])
def test_a_drill_deals_each_note_of_the_chart(rules):
    rules = Rules.parse(rules)
    rng = Random(1)
    for row, cells in solver.chart(rules).items():
        for up, cell in cells.items():
            situation = Situation(row, up)
            decisions = [decision_for(rules, situation, 10_00, rng)]
            for note in cell.notes:
                decision = noted_decision(rules, situation, note, 10_00, rng)
                decisions.append(decision)
                match note:
                    case MoreCards(cards=cards) if row.startswith("H"):
                        assert len(decision.hand) == cards
                    case BonusInReach():
                        assert cell.for_hand(decision.hand).code == note.code
                    case OnButton() if row != "PT":
                        assert (decision.bet_cents, decision.button_cents) == (0, 10_00)
            for decision in decisions:
                assert Situation.of(decision) == situation and len(decision.legal) > 1
                assert not (rules.no_tens and Rank.TEN in {card.rank for card in (*decision.hand, decision.up)})


@pytest.mark.slow
def test_a_cell_with_a_note_is_drilled_with_two_cards_and_with_more():
    trainer = Trainer(sit(rules="spanish").profile)
    asked = (trainer.question(Situation("H15", "2")) for _ in range(12))
    answers = {(len(advice.decision.hand) > 2, advice.best) for advice in asked}
    assert answers >= {(False, Action.STAND), (True, Action.HIT)}


@pytest.mark.parametrize(
    ("rules", "cards", "plays"),
    [
        ("spanish", "2 2 3 9 4 6", ["hit", "hit", "hit"]),
        ("spanish", "6 K 5 9 3", ["double", "surrender"]),
        ("free-bet", "8 9 8 9 K 9", ["split", "stand", "hit"]),
    ],
)
def test_a_strategy_follows_the_notes(rules, cards, plays):
    game = Casino(rules, cards=cards, rng=Random(1))
    game.deal(10)
    for expected in plays:
        assert Strategy(rules).play(game) == expected
        game.play(expected)
