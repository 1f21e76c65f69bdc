"""A right play is never called a mistake, and the coach's words agree with its values."""

import io
from functools import cache
from random import Random

import pytest

from blackjack_tui.cli.dialogue import Dialogue, LeavingError
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.coaching import grading
from blackjack_tui.coaching.advice import LearnedIndices, verb
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, unseen_counts
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import IndexPlay, Indices, TooFewCards
from blackjack_tui.odds.decisions import decision_odds, full_shoe_odds
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.review import report as reports
from blackjack_tui.storage import history
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.exercises.leaks import LeakExercise
from blackjack_tui.training.trainer import Trainer
from tests.helpers import play, run, sit, stand_out
from tests.tui.driver import table

TABLES = ["6D S17 DAS LS", "1D H17 NDAS NS", "2D H17 DAS LS D10", "8D S17 DAS ES10 ENHC"]
SMALL_CARDS = "2 3 4 5 6 3 " + "2 4 3 5 6 2 "  # two rounds, if the player stands, that leave a running count of +12


@cache
def computed(rules):
    return sit().profile.calculator.indices(rules, SYSTEMS["hi-lo"])


@pytest.fixture(autouse=True)
def indices_are_computed_once(monkeypatch):
    """For the whole file: every sitting finds those of the usual table."""
    indices = computed(STRIP)
    monkeypatch.setattr(Calculator, "known_indices", lambda *_: indices)


def random_spot(rng):
    rules = Rules.parse(rng.choice(TABLES))
    lean = rng.uniform(-0.3, 0.3)
    shoe = sorted(DECK * rules.decks, key=lambda card: rng.random() + lean * (2 <= card.pips <= 6))
    seen = shoe[: rng.randrange(len(shoe) * 2 // 3)]
    while True:
        up, *held = rng.sample(shoe[len(seen) :], rng.choice([3, 3, 4]))
        if (hand := Hand(held)).total < 21:
            break
    legal = rules.plays(hand, up.pips)
    if up.pips == 1 and len(held) == 2 and rng.random() < 0.7:
        legal = (Action.INSURANCE, Action.DECLINE)
    elif rng.random() < 0.1:
        legal = tuple(action for action in legal if action not in (Action.DOUBLE, Action.SPLIT))
    return Decision(rules, hand, up, legal, unseen_counts(rules, [*seen, up, *held]), rng.choice([5_00, 5000_00]))


def random_indices(decision, rng):
    """Some of the real ones, and wild ones for this very hand."""
    system, (row, up) = rng.choice(list(SYSTEMS.values())), Situation.of(decision)
    if not system.balanced:
        return None
    wild = [IndexPlay(row, up, rng.randint(-6, 8), *pair, 0) for pair in ("SH", "DH", "RH")]
    plays = (*computed(STRIP).plays, *wild)
    return LearnedIndices(system, Indices(rng.randint(-2, 6), tuple(p for p in plays if rng.random() < 0.3)), plays)


def real_odds(decision):
    try:
        return decision_odds(decision, decision.unseen)
    except TooFewCards:
        return full_shoe_odds(decision)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_grades_are_fair_and_words_agree_with_values(seed):
    rng = Random(seed)
    for _ in range(50):
        decision = random_spot(rng)
        for standard in Standard:
            advice = grading.advise(decision, standard, random_indices(decision, rng))
            values, highest = advice.values, max(advice.values.values())
            assert advice.best in advice.right <= set(decision.legal)
            assert len(f"Coach  {advice.best}. {advice.caveat or advice.reason}") <= 80
            assert values == {action: real_odds(decision).values[action] for action in decision.legal}
            assert advice.right >= {action for action in values if values[action] >= values[advice.best]}
            if standard is Standard.BASIC:
                assert advice.best is advice.chart
            else:
                assert values[advice.best] == pytest.approx(highest)
            if advice.unlearned:
                assert len(f"Coach  {advice.tip(advice.best)}") <= 80
            for action in set(decision.legal) - advice.right:
                lost = values[advice.best] - values[action]
                assert advice.grade(action).cost_cents == pytest.approx(lost * decision.bet_cents)
                assert values[action] < min(values[right] for right in advice.right)
                assert len(f"Coach  {advice.reason_against(action)}") <= 80
                for words in (advice.correction(action), advice.warning(action)):
                    assert f"Better to {verb(advice.best)}" in words
                    assert "on average" in words and len(f"Coach  {words}") <= 80


def dealt(cards, running=0, **options):
    """By indices, with this many more small cards gone than tens."""
    session = sit(cards, **{"standard": "indices"} | options)
    session.deal([10_00])
    decision = session.casino.round.decision
    unseen = [left - running // 5 if 1 <= place <= 5 else left for place, left in enumerate(decision.unseen)]
    return session, decision._replace(unseen=tuple(unseen))


@pytest.mark.slow
def test_doubling_ten_against_a_ten_at_a_high_count_is_right_and_can_be_learned():
    session, decision = dealt("7 K 3 9", running=40)
    advice = session.coach.advise(decision)
    assert (advice.best, advice.right) == (Action.DOUBLE, {Action.DOUBLE, Action.HIT})
    assert advice.caveat == "An index you have yet to learn: double from +4 up."
    session.coach.learn(session.casino.rules, advice.unlearned)
    advice = session.coach.advise(decision)
    assert (advice.right, advice.unlearned, advice.by_index) == ({Action.DOUBLE}, None, True)


def test_a_count_that_floors_below_the_index_does_not_spoil_a_surrender():
    session, decision = dealt("T T 5 8")
    assert session.coach.advise(decision).right == {Action.SURRENDER, Action.HIT}


@pytest.mark.parametrize(("cards", "best"), [("T A 9 9", Action.INSURANCE), ("T 2 2 9", Action.STAND)])
def test_a_ko_counter_is_held_to_the_running_count(cards, best):
    session, decision = dealt(cards, running=40, system="ko")
    advice = session.coach.advise(decision)
    assert advice.right == {best} and best is not advice.chart


def at_a_high_count(cards, **options):
    """At two decks, with these cards to come."""
    session = sit(SMALL_CARDS + cards, rules="2D", standard="indices", speed="off", **options)
    for _ in range(2):
        session.deal([5_00])
        stand_out(session)
    return session


@pytest.mark.slow
@pytest.mark.parametrize(("size", "key", "words"), [((80, 24), "h s", "No mistake"), ((120, 36), "d", "Well played")])
async def test_the_table_offers_an_index_and_adds_it(size, key, words):
    session = at_a_high_count("7 K 3 9 9", count="request")
    first, *rest = key.split()
    async with table(session=session, size=size) as game:
        await game.press("space")
        game.hides("Add it")
        await game.press(first)
        game.shows(words, "hard 10 v 10: double from +4 up", "a Add it", "q Quit")
        await game.press("a")
        game.shows("Your indices now have hard 10 v 10", "k Count")
        game.hides("Add it")
        await game.press(" ".join(rest))
    session.coach.grade_all()
    assert session.options.index_choice(session.profile.rules, SYSTEMS["hi-lo"]).ticked == ("H10 T D/H",)
    assert not next(history.oldest_first(session.profile.database, last=1)).mistakes


def test_plain_text_offers_an_index_and_adds_it(capsys, monkeypatch):
    session = at_a_high_count("7 K 3 9 9")
    monkeypatch.setattr("sys.stdin", io.StringIO("10\n?\n Add \n?\nd\n"))
    with pytest.raises(LeavingError):
        PlainCasino(session, Dialogue()).play()
    before, after = capsys.readouterr().out.split("Your indices now have hard 10 v 10: double from +4 up.")
    assert "Type a to add it" in before and "Type a" not in after and "at or above the index of +4" in after


def leak_drill(session, situation):
    report = reports.report(session.coach, plots=False)
    leaks = [leak for leak in report.leaks if leak.situation == Situation.parse(situation)]
    return LeakExercise(Trainer(session.profile), leaks, report.selection(reports.RoundFilter.MISTAKES))


def next_prompt(exercise):
    while preparation := exercise.preparation():
        preparation.run(lambda _: None)
    return exercise.ask()


@pytest.mark.parametrize(
    ("cards", "keys", "situation", "answer"),
    [("T 3 2 9 K 9", "h", "H12 3", Action.STAND), ("T A 9 9", "n s", "insurance", Action.INSURANCE)],
)
@pytest.mark.slow
def test_an_index_leak_is_drilled_with_its_count(cards, keys, situation, answer):
    session = at_a_high_count(cards)
    session.deal([10_00])
    decision, true = session.casino.round.decision, session.count.true
    play(session, keys)
    exercise = leak_drill(session, situation)
    prompt = next_prompt(exercise)
    assert (prompt.decision, prompt.true_count) == (decision, true)
    assert prompt.judge(answer).right and exercise.over
    assert Situation.parse(situation) not in Trainer(session.profile).syllabus().lessons


def test_a_leak_is_drilled_with_two_cards_and_with_more():
    session = sit("T T 5 9 " + "T T 2 9 3")
    for keys in ("s", "h s"):
        session.deal([10_00])
        play(session, keys)
    exercise = leak_drill(session, "H15 T")
    for cards, action, right in [(3, Action.STAND, False), (2, Action.SURRENDER, True), (3, Action.HIT, True)]:
        prompt = next_prompt(exercise)
        assert (len(prompt.decision.hand), prompt.true_count, prompt.judge(action).right) == (cards, None, right)
    assert exercise.finish() == ["Drill finished", "2 of 3 right.", "Missed: hard 15 v 10."]


INSURED = [
    ("T A 9 K", "y", "Insurance paid: you break even."),
    ("T A 9 7", "y s", "You win $10 (insurance -$10)."),
    ("T A 9 9", "y s", "You lose $30 (insurance -$10)."),
]


@pytest.mark.parametrize(("cards", "keys", "words"), INSURED)
def test_plain_text_gives_the_net_of_an_insured_round(cards, keys, words):
    assert f"\n{words}\n" in run("--cards", cards, typed="\n".join(["20", *keys.split(), ""])).stdout


@pytest.mark.slow
@pytest.mark.parametrize(("cards", "keys", "words"), [*INSURED, ("T T 5 6 K", "s", "You win $20.")])
async def test_the_net_result_leads_at_the_table(cards, keys, words):
    async with table(cards) as game:
        await game.press(f"2 0 space {keys}")
        game.shows(words)
        assert "cost" not in game.text[: game.text.index(words)]
        assert ("on average." in game.text) == (keys != "y s")


@pytest.mark.slow
async def test_review_says_why_play_is_not_what_mistakes_cost():
    session = at_a_high_count("7 K 3 9 9")
    session.deal([10_00])
    play(session, "d")
    async with table(session=session) as game:
        await game.press("v 2")
        game.shows("2 mistakes cost", "Result says -$1.15", "the real shoe.")
