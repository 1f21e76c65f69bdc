from random import Random

import pytest

from blackjack_tui.coaching.table_words import felt_plaques, felt_words
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor, Options, ThemeName
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.dealer import call
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.look import Colours, Look
from blackjack_tui.tui.art.palettes import look_for
from blackjack_tui.tui.art.plaques import draw_introduction
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.art.wagers import stacks_of
from blackjack_tui.tui.options.catalogue import option_pages
from blackjack_tui.tui.themes import look_of
from tests.helpers import play, sit
from tests.tui.driver import table
from tests.tui.test_art import FELTS, drawn

SPANISH = HouseGame.SPANISH.usual_rules
FREE_BET = HouseGame.FREE_BET.usual_rules
RENO = Rules.parse("reno")


def scene_after(rules, cards, keys):
    casino = CasinoGame(Rules.parse(rules), cards=parse_cards(cards))
    casino.deal(10)
    play(casino, keys)
    return Scene(Game.CASINO, casino.rules, 1000_00, 200).apply(casino.round.events)


def test_a_house_game_leaves_the_players_own_rules_alone():
    profile = sit().profile
    profile.choose(rules=RENO)
    profile.choose(house_game=HouseGame.SPANISH)
    profile.choose(rules=Rules.parse("spanish H17"))
    profile = sit(database=profile.database).profile
    assert profile.rules == Rules.parse("spanish H17")
    profile.choose(house_game=HouseGame.FREE_BET)
    assert profile.rules == FREE_BET
    profile.choose(house_game=None)
    assert profile.rules == RENO
    profile.choose(house_game=HouseGame.SPANISH)
    assert profile.rules == Rules.parse("spanish H17")
    profile.choose(rules=STRIP)
    assert (profile.rules, profile.options.house_game) == (STRIP, None)


def test_rules_from_the_command_line_come_first_and_come_back():
    profile = sit(house_game=HouseGame.SPANISH, rules="reno").profile
    assert profile.rules == RENO
    profile.choose(house_game=HouseGame.FREE_BET)
    assert profile.rules == FREE_BET
    profile.choose(house_game=None)
    assert profile.rules == RENO
    assert sit(database=profile.database).profile.rules == STRIP


@pytest.mark.parametrize("game", HouseGame)
def test_a_game_is_introduced_until_its_first_deal(game):
    session = sit("K 9 Q 9", rules=game)
    assert session.mode.introduction[0] == game.label
    assert len(session.mode.introduction) == 4
    session.deal([10_00])
    play(session, "s")
    assert not sit(rules=game, database=session.profile.database).mode.introduction
    assert not sit().mode.introduction


@pytest.mark.parametrize("size", [*FELTS, (80, 20), (111, 27), (140, 30)])
@pytest.mark.parametrize("game", HouseGame)
def test_an_introduction_is_whole_at_any_size(game, size):
    introduction = sit(rules=game).mode.introduction
    canvas = Canvas(*size, Look(), "#000000")
    draw_introduction(canvas, introduction)
    inside = " ".join("".join(row).strip(" │★") for row in canvas.chars if row.count("│") == 2)
    assert inside.split() == " ".join(introduction[1:]).split()


@pytest.mark.parametrize("colours", [Colours.TRUE, Colours.EIGHT_BIT, Colours.SIXTEEN])
@pytest.mark.parametrize("theme", [ThemeName.EMERALD, ThemeName.DAYLIGHT])
def test_each_game_has_a_felt_of_its_own_unless_the_player_chose_one(theme, colours):
    def felts(**chosen):
        tables = (Options(rules, theme=theme, **chosen) for rules in (STRIP, SPANISH, FREE_BET))
        return {look_for(options, colours).felt for options in tables}

    assert len(felts()) == 3
    assert len(felts(felt=Decor.CLUB)) == 1


def test_the_felt_prints_the_rules_in_force():
    assert felt_words(SPANISH).headline == "SPANISH 21"
    assert "Dealer 22 pushes · Blackjack pays 6 to 5" in felt_words(Rules.parse("free-bet 6:5")).small_print[0]
    assert felt_words(Rules.parse("strip CHARLIE5")).small_print[-1] == "Five-card Charlie"
    assert felt_plaques(SPANISH)[0].lines == (("5 cards", "3:2"), ("6 cards", "2:1"), ("7+ cards", "3:1"))
    assert felt_plaques(Rules.parse("free-bet D10"))[0].lines[1][0] == "hard 10 11"
    assert "Spades" in drawn(Scene(Game.CASINO, SPANISH), (164, 48))


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize(
    ("rules", "cards", "keys", "words", "called"),
    [
        ("spanish", "6S 9H 7S KD 8S", "h", ("6-7-8 IN SPADES PAYS 3 TO 1", "IN SPADES +$30"), "6-7-8 in spades!"),
        ("strip CHARLIE5", "2 9 3 K 2 4 5", "h h h", ("C H A R L I E", "CHARLIE +$10"), "Charlie!"),
        ("free-bet", "6 6 5 K 9 6", "d", ("DEALER 22 PUSHES", "PUSH ON 22", "$10 (FREE $10)"), "Twenty-two. Push."),
        ("spanish", "6 9 5 K 2", "d r", ("RESCUED -$10", "$20 doubled"), "Nineteen."),
    ],
)
def test_a_house_rule_is_named_when_it_settles_a_hand(rules, cards, keys, words, called, size):
    scene = scene_after(rules, cards, keys)
    text = drawn(scene, size, Look(ascii=size in FELTS[-2:]))  # or the largest tables would have ribbons in pixels
    assert all(word in text for word in words), text
    assert "BUST" not in text
    assert call(scene, totals=True) == called


def test_a_button_stands_in_place_of_chips_and_is_not_the_players_money():
    scene = scene_after("free-bet", "8 6 8 K 3 9 K", "p d")
    assert scene.bankroll_cents == 990_00
    first, second = (stacks_of(scene, place) for place in (0, 1))
    assert (first.bet.cents, first.bet.free, first.second.cents, first.second.free) == (10_00, False, 0, True)
    assert (second.bet.cents, second.bet.free, second.second.shows) == (0, True, False)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["spanish", "free-bet", "6D DAS ENHC OBO FD FS DAN RESCUE BONUS CHARLIE5 PUSH22"])
def test_the_scene_keeps_the_engines_bankroll_and_shoe_and_can_always_be_drawn(rules):
    rng = Random(rules)
    casino = CasinoGame(Rules.parse(rules), bankroll=100_000, rng=rng)
    casino.company = Company((Seat(5_00, Manner.STEADY),), 1)
    casino.strategy = lambda _, decision: rng.choice(decision.legal)
    scene = Scene(Game.CASINO)
    scene.match(casino)
    for _ in range(400):
        events = casino.play(rng.choice(casino.legal)) if casino.legal else casino.deal(7, 15)
        for event in events:
            if rng.random() < 0.03:
                scene.moving, scene.progress = event, rng.random()
                draw_table(Canvas(*rng.choice(FELTS), Look(), "#000000"), scene)
            scene.apply([event])
        assert (scene.bankroll_cents, scene.cards_left) == (casino.bankroll_cents, len(casino.shoe.cards))


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "words"),
    [("free-bet", "K 6 Q K 6", "s", "20 v 22"), ("strip CHARLIE5", "2 9 3 K 2 4 5", "h h h", "Charlie v 19")],
)
def test_the_last_rounds_name_her_22_and_a_charlie(rules, cards, keys, words):
    session = sit(cards, rules=rules)
    session.deal([10_00])
    play(session, keys)
    assert session.recorder.last_rounds(1)[0].words == words


def test_a_new_spanish_shoe_is_full():
    assert "100%" in drawn(Scene(Game.CASINO, SPANISH, cards_left=288), (80, 20))


def test_the_house_rules_have_a_page_of_their_own():
    pages = option_pages()
    house_rules = [field for field, rule in RULEBOOK.items() if rule.house_rule]
    assert [field.name for field in pages["House"]] == house_rules
    assert not {field.name for field in pages["Rules"]} & set(house_rules)


@pytest.mark.slow
async def test_an_open_round_is_finished_before_a_house_game_and_casino_leads_back():
    async with table("K 9 Q 9", rules="reno", coach="off") as game:
        own_felt = look_of(game.app).felt
        await game.press("space g s")
        game.shows("Finish this round first.", "Spanish 21")
        assert look_of(game.app).felt == own_felt
        await game.press("s")
        game.shows("Space takes you to Spanish 21")
        await game.press("space")
        game.shows("How Spanish 21 differs", "$1,010")
        assert look_of(game.app).felt != own_felt
        await game.press("question_mark")
        game.shows("differs from plain blackjack", "48 cards")
        await game.press("escape g")
        assert game.screen.focused.id == "spanish"
        await game.press("1")
        game.hides("differs")
        assert (game.session.casino.rules, look_of(game.app).felt) == (RENO, own_felt)


@pytest.mark.slow
async def test_the_buttons_say_what_they_do():
    async with table("5 9 5 K 2", rules="free-bet RESCUE", coach="off") as game:
        await game.press("space")
        game.shows("D Free double", "P Free split", "S Stand")
        await game.press("d")
        game.shows("S Keep", "R Rescue", "loses $10", "$990")


@pytest.mark.slow
async def test_the_panel_lists_rescue_among_the_plays():
    async with table("6 K 5 9 2", rules="spanish", size=(120, 36)) as game:
        await game.press("space d")
        game.shows("give up a double")
