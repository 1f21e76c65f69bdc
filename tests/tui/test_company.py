"""The table with other players and side bets."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from rich.color import Color, ColorSystem
from textual import events

from blackjack_tui import Casino
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.engine.seats import Company, Manner, Seat, mimic_the_dealer
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.profile.options import Options, ThemeName
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.celebration import size_of_win
from blackjack_tui.tui.art.chips import draw_stack
from blackjack_tui.tui.art.circles import BetLayout, Circle
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.floor_plan import floor_plan, seating
from blackjack_tui.tui.art.look import GOLD, PAPER, Colours, Look
from blackjack_tui.tui.art.palettes import look_for
from blackjack_tui.tui.art.scene import Scene, ShownHand
from blackjack_tui.tui.table.felt import Felt
from tests.helpers import last_round, sit
from tests.tui.driver import table
from tests.tui.test_art import FELTS, drawn

CLASSIC = Look(classic_pips=True)


def seated(others, before, rules="strip", seed=1, cards=""):
    casino, scene = Casino(rules, bankroll=10**6, rng=Random(seed), cards=cards), Scene(Game.CASINO)
    casino.company = Company((Seat(25_00, Manner.STEADY),) * others, before)
    casino.strategy = mimic_the_dealer
    scene.match(casino)
    return casino, scene


def cards_in(canvas_text):
    """Every rank that has its suit after it or beneath it."""
    rows = canvas_text.splitlines()
    found = Counter()
    for y, row in enumerate(rows):
        for match in re.finditer(r"10|[2-9AJQK]", row):
            beside, beneath = row[match.end() : match.end() + 1], "".join(rows[y + 1 : y + 2])[match.start() :][:1]
            found.update({match[0] + suit for suit in (beside, beneath) if suit and suit in "♠♥♦♣"})
    return found


@pytest.mark.slow
@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("before", [0, 3, 6])
def test_an_ordinary_round_of_seven_seats_shows_every_card(size, before):
    casino, scene = seated(6, before)
    for _ in range(25):
        scene.apply(casino.deal(10))
        while casino.legal:
            scene.apply(casino.play(Action.STAND if Action.STAND in casino.legal else Action.DECLINE))
        if max(len(hand.cards) for hand in scene.hands) <= 4:
            on_table = Counter(card.rank + card.suit.symbol for card in casino.round.dealt)
            assert not on_table - cards_in(text := drawn(scene, size)), text


@pytest.mark.slow
@pytest.mark.parametrize("colours", Colours)
@pytest.mark.parametrize("size", [*FELTS, (80, 48), (200, 19), (1, 1), (30, 5)])
def test_every_frame_of_a_wild_table_can_be_drawn_and_adds_up(size, colours):
    rng = Random(size[0])
    look = look_for(Options(theme=rng.choice(list(ThemeName)), ascii=rng.random() < 0.3), colours)
    casino, scene = seated(4, rng.randint(0, 4), "8D DAS RSA HSA LS", cards="8 " * 24)
    casino.strategy = lambda manner, decision: (
        Action.SPLIT if Action.SPLIT in decision.legal else rng.choice(decision.legal)
    )
    sides = [{SideBet.PAIRS: 5_00, SideBet.TWENTY_ONE_PLUS_THREE: 5_00}] * 3
    layout = BetLayout([500_00] * 3, sides, Circle(1, SideBet.PAIRS), dict.fromkeys(SideBet, 5.0))
    draw_table(Canvas(*size, look, look.felt), scene, layout)
    events = casino.start_round(layout.cents, sides)
    while casino.legal:
        events += casino.play(Action.SPLIT if Action.SPLIT in casino.legal else rng.choice(casino.legal))
    for event in [*events, *casino.watch()]:
        scene.moving, scene.progress = event, rng.random()
        if rng.random() < 0.3:
            canvas = Canvas(*size, look, look.felt)
            draw_table(canvas, scene, layout)
            assert {len(row) for row in canvas.chars + canvas.inks} == {size[0]}
        scene.apply([event])
    assert (scene.bankroll_cents, Counter(scene.seen)) == (casino.bankroll_cents, Counter(casino.seen))


@pytest.mark.parametrize("size", FELTS)
def test_the_active_hand_is_whole_at_a_crowded_table(size):
    casino, scene = seated(4, 2, "8D DAS", cards="8S " * 7 + "6S " + "8H " * 7 + "6S 8D 8D 8D")
    casino.strategy = lambda manner, decision: Action.STAND
    scene.apply(casino.deal(5, 5, 5))
    for _ in range(3):
        scene.apply(casino.play(Action.SPLIT))
    scene.hands[scene.active].cards = parse_cards("AC 2C 3C 4C 5C")
    assert {"A♣", "2♣", "3♣", "4♣", "5♣"} <= set(cards_in(text := drawn(scene, size))), text


def crowded_with_splits(plays):
    """Four others, one of whom splits, and three boxes with side bets."""
    cards = "10 10 8S 8H 7D 8 10 8D 9 9 8S 8C 9D 8 7 10 8 8 8 3 2 10 10 3 8 2 10 8 2 10"
    casino, scene = seated(4, 2, cards=cards)
    casino.strategy = lambda manner, decision: Action.SPLIT if Action.SPLIT in decision.legal else Action.STAND
    scene.apply(casino.start_round([10_00] * 3, [{SideBet.PAIRS: 5_00}] * 3))
    for action in plays:
        scene.apply(casino.play(action))
    while len(plays) > 3 and casino.legal:
        scene.apply(casino.play(Action.STAND))
    return scene


@pytest.mark.parametrize("size", FELTS)
def test_a_side_bet_that_won_shows_over_its_box_however_crowded(size):
    text = drawn(crowded_with_splits([]), size)
    assert "+$125" in text and "+$30" in text, text


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("stands", [0, 1])
def test_hands_that_are_listed_keep_their_cards(size, stands):
    scene = crowded_with_splits([Action.SPLIT] * 3 + [Action.STAND] * stands)
    text = drawn(scene, size)
    assert "…" not in text
    assert re.search(r"3a +16 +7♦? 9", text) or {"7♦", "9♦"} <= set(cards_in(text)), text


def test_another_players_split_hands_have_a_line_each():
    casino, scene = seated(4, 2, cards="T T T 8 T 7  T T T 8 T T  8 2 3 9")
    casino.strategy = lambda manner, decision: Action.SPLIT if decision.hand.total == 16 else Action.STAND
    scene.apply(casino.deal(10) + casino.play(Action.STAND))
    scene.hands[3].cards += parse_cards("2 4")
    text = drawn(scene, (80, 19))
    assert re.search(r"16 +8 ?2 ?2 ?4", text) and re.search(r"11 +8 3", text) and re.search(r"17 +8 9", text), text


def test_other_players_are_seen_to_bust_and_to_hold_soft_hands():
    casino, scene = seated(2, 1, cards="T 9 A 7  6 9 3 T  K")
    casino.strategy = lambda manner, decision: Action.HIT
    scene.apply(casino.deal(10))
    text = drawn(scene, (80, 19))
    assert " 26  busts" in text and " 4/14 " in text, text


@pytest.mark.parametrize("size", FELTS)
def test_side_bets_keep_their_names_once_staked(size):
    _, scene = seated(4, 2)
    layout = BetLayout([10_00] * 3, [dict.fromkeys(SideBet, 5_00)] * 3, Circle(), dict.fromkeys(SideBet, 5.0))
    canvas = Canvas(*size, Look(), Look().felt)
    draw_table(canvas, scene, layout)
    assert "".join(map("".join, canvas.chars)).count("21+3") >= 3


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("boxes", [1, 2, 3])
def test_a_side_bet_has_a_ring_of_its_own_and_a_name_that_can_be_read(size, boxes):
    _, scene = seated(4, 2)
    pairs, look = Circle(0, SideBet.PAIRS), Look(print="#ff00ff")
    canvas = Canvas(*size, look, look.felt)
    draw_table(canvas, scene, BetLayout([10_00] * boxes, [{}] * boxes, pairs, dict.fromkeys(SideBet, 5.0)))
    cells = [(x, y) for y in range(size[1]) for x in range(size[0]) if canvas.hotspot_at(x, y) == pairs]
    ring = [(x, y) for x, y in cells if look.print in canvas.inks[y][x] and canvas.chars[y][x] in "▀ "]
    assert {y for _, y in ring} >= {cells[0][1], cells[-1][1]} and cells[0][0] in {x for x, _ in ring}
    assert "".join(canvas.chars[y][x] for x, y in cells if canvas.chars[y][x].isalpha()) == "PAIRS"
    assert all(canvas.background_at(x, y) != look.print for x, y in cells if canvas.chars[y][x].isalpha())


@pytest.mark.parametrize("size", [(100, 25), (88, 29), (124, 38), (164, 48)])
@pytest.mark.parametrize("before", [0, 3, 6])
def test_the_dealer_speaks_beneath_her_picture_and_clear_of_every_seat(size, before):
    casino, scene = seated(6, before, cards="T " * 16)
    scene.apply(casino.deal(10))
    plan = floor_plan(*size)
    rows = drawn(scene, size).splitlines()
    assert "“" in rows[plan.call_row] and "”" in rows[plan.call_row]
    assert min(place.y for place in seating(plan, before, 6 - before).places) > plan.call_row + 1


@pytest.mark.parametrize("size", [(100, 25), (88, 29), (124, 38), (164, 48)])
def test_six_players_on_one_side_have_felt_between_them(size):
    places = seating(floor_plan(*size), 6, 0).places
    for one, other in combinations(places, 2):
        assert one.y + one.rows < other.y or one.span.right + 1 < other.span.left


def test_another_players_split_hands_say_how_they_ended():
    casino, scene = seated(1, 1, cards="8 T 9  8 T 9  A 9")
    casino.strategy = lambda manner, decision: Action.SPLIT if Action.SPLIT in decision.legal else Action.STAND
    scene.apply(casino.deal(10) + casino.play(Action.STAND))
    assert re.search(r"19 wins +17 loses", text := drawn(scene, (164, 48))), text


def test_a_lost_side_bet_shows_where_there_is_room():
    casino, scene = seated(0, 0, cards="T 9 7  6 5 T")
    scene.apply(casino.start_round([10_00] * 2, [{SideBet.PAIRS: 5_00}] * 2))
    assert drawn(scene, (88, 29)).count("PAIRS -$5") == 2


@pytest.mark.parametrize("theme", ThemeName)
@pytest.mark.parametrize("colours", [Colours.SIXTEEN, Colours.EIGHT_BIT])
@pytest.mark.parametrize("cents", [10_00, 50_00])
def test_chips_stand_out_from_the_felt_with_few_colours(theme, colours, cents):
    look = look_for(Options(theme=theme), colours)
    system = ColorSystem.STANDARD if colours is Colours.SIXTEEN else ColorSystem.EIGHT_BIT
    canvas = Canvas(5, 2, look, look.felt)
    draw_stack(canvas, 0, 1, cents, 5, 2)
    shown = {Color.parse(colour).downgrade(system).number for row in canvas.inks for ink in row for colour in ink[:2]}
    assert Color.parse(look.felt).downgrade(system).number not in shown


@pytest.mark.slow
async def test_the_wheel_turns_the_bet_that_it_is_over():
    async with table() as game:
        await game.press("plus")
        y = max(y for y, line in enumerate(game.lines) if line.count("$10 ") == 2 and "$100" not in line)
        for event in (events.MouseMove, events.MouseScrollUp):
            await game.mouse(event, game.lines[y].index("$10"), y)
            await game.settle()
        assert list(game.screen.state.slip.bets.cents) == [15_00, 10_00]


@pytest.mark.slow
async def test_a_full_table_says_why_it_has_no_more_boxes():
    async with table(others=6) as game:
        await game.press("plus")
        game.shows("room for 1 hand of yours")


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("before", [0, 3])
def test_a_large_win_covers_no_other_players_cards(size, before):
    casino, scene = seated(6, before, cards="T T T T T T T 7  9 9 9 9 9 9 9 T")
    scene.apply(casino.deal(250) + casino.play(Action.STAND))
    won, plain = (Canvas(*size, Look(), Look().felt) for _ in range(2))
    draw_table(won, scene)
    draw_table(plain, replace(scene, net_cents=0))
    cards = [(x, y) for y in range(size[1]) for x in range(size[0]) if plain.background_at(x, y) == PAPER]
    assert cards and all(won.inks[y][x] == plain.inks[y][x] for x, y in cards)


def test_a_larger_win_gets_more_gold():
    def gold(net_cents):
        hand = ShownHand(net_cents, net_cents=net_cents)
        canvas = Canvas(124, 38, Look(), Look().felt)
        draw_table(canvas, Scene(Game.CASINO, STRIP, hands=[hand], net_cents=net_cents))
        return sum(GOLD in ink for row in canvas.inks for ink in row)

    wins = (10_00, 50_00, 150_00, 500_00)
    assert [size_of_win(net, 5_00) for net in wins] == [0, 1, 2, 3]
    assert list(map(gold, wins)) == sorted(set(map(gold, wins)))


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("cards", ["9 6 2 T K 8", "9 T 2 T 2"])
def test_chips_never_cross_the_cards(size, cards):
    casino, scene = seated(0, 0, cards=cards)
    *before, settled, _ = casino.deal(100) + casino.play(Action.DOUBLE)
    assert isinstance(settled, ev.HandSettled)
    scene.apply(before)
    on_show = cards_in(drawn(scene, size, CLASSIC))
    for tenths in range(10):
        scene.moving, scene.progress = settled, tenths / 10
        assert cards_in(drawn(scene, size, CLASSIC)) == on_show
    assert (scene.counted_cents > scene.bankroll_cents) == (settled.net_cents > 0)


@pytest.mark.slow
async def test_a_pitch_game_shows_no_hidden_card_and_counts_none():
    cards = "TD 9S 6S  QD 9C 7C  KH"
    async with table(cards, rules="2D PITCH", others=1, position="third base", count="shown") as game:
        await game.press("space")
        game.hides("♦\n", "Q♦", " 20 ")
        game.shows("Running   +1")
        await game.press("s")
        game.shows(" 20 ", "Running   -2")


@pytest.mark.slow
@pytest.mark.parametrize("how", ["key", "click"])
async def test_sitting_out_moves_the_shoe_and_nothing_else(how):
    async with table(others=2) as game:
        await (game.press("w") if how == "key" else game.click("#sit-out"))
        game.shows("You sat that one out.", "$1,000")
        assert game.session.casino.seen and not last_round(game.session)
        await game.press("space")
        assert game.session.recorder.rounds_dealt == 1


@pytest.mark.slow
async def test_sitting_out_alone_is_explained():
    async with table() as game:
        await game.press("w")
        game.shows("Options, Company")


@pytest.mark.slow
async def test_side_bets_by_key_and_by_click_are_paid_and_repeated():
    async with table("8H 9S 8H 9C", side_bets=True) as game:
        game.shows("PAIRS 6.1%", "21+3 4.6%")
        await game.press("e 5")
        game.shows("loses 6.1% of every stake")
        await game.click_text("21+3", Felt)
        await game.click("#chip-3")
        game.shows("at most the main bet", "Deal $25")
        await game.press("space")
        game.shows("PERFECT PAIR +$125", "21+3 -$10")
        await game.press("s")
        game.shows("You win $105 (side bets +$115).", "Deal $25")


@pytest.mark.slow
async def test_a_round_with_company_comes_back_and_replays():
    first = sit("TS 9H 5C 6D  TC 7H 6C KD  9D 8S", others=2, speed="off")
    first.deal([10_00])
    async with table(session=sit(database=first.profile.database)) as game:
        game.shows("9♥", "7♥", "steady")
        await game.press("s v 4 enter")
        game.shows("Step 1 of 2", "You chose to stand")
        game.hides("K♦")
        await game.press("end")
        game.shows("K♦", "WIN +$10")


@pytest.mark.slow
@pytest.mark.parametrize(("others", "offered"), [(5, True), (6, False)])
async def test_another_box_has_a_button_only_if_a_seat_is_free(others, offered):
    async with table(others=others) as game:
        assert game.find("#add-box").display == offered
        assert not game.find("#drop-box").display
        await game.press("plus")
        assert game.find("#drop-box").display == offered
