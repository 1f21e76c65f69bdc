import pytest
from textual.events import Key
from textual.geometry import Offset

from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.profile.options import Options
from blackjack_tui.tui.art.cards import MEDIUM
from blackjack_tui.tui.options.catalogue import option_pages
from blackjack_tui.tui.options.search import OTHER_NAMES, find_options
from tests.helpers import sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def test_a_rule_moves_the_edge_and_waits_for_the_round_to_end():
    async with table("T 6 8 A") as game:
        await game.press("space o 3")
        game.shows("0.33%")
        await game.press("down down down right")
        game.shows("0.53%", "worse for you", "after the round")
        await game.press("escape s")
        game.shows("WIN", "The rules have changed.", "New shoe")
        assert sit(database=game.session.profile.database).casino.rules == Rules.parse("strip H17")


async def test_typed_rules_are_checked_and_stay_text():
    async with table() as game:
        await game.press("o 3 down enter")
        await game.pilot.press(*"[/]q", "enter")
        game.shows("Unknown rule '[/]q'")
        await game.pilot.press("ctrl+u", *"reno, das", "enter")
        await game.settle()
        await game.press("escape")
        game.shows("1D H17 D10 DAS PEN60", "hits soft 17")


async def test_limits_and_theme_by_mouse():
    async with table() as game:
        await game.click_text("Options")
        await game.click_text("Table")
        await game.click("#minimum Input")
        await game.pilot.press("ctrl+u", *"25")
        await game.click_text("Look")
        await game.click("#theme Stepper")
        await game.click_text("Midnight")
        await game.click_text("Back")
        game.shows("Deal $25")
        assert (game.session.options.limits, game.session.options.theme) == (Limits.of_dollars(25, 500), "midnight")


async def test_starting_again_is_confirmed():
    async with table("T T 8 9") as game:
        await game.press("space s o 2 up enter n")
        assert game.session.casino.bankroll_cents == 99_000
        await game.press("enter y")
        game.shows("You have started again.")
        await game.press("space escape")
        game.shows("$1,000", "Place your bet")


async def test_every_rule_and_the_edge_show_in_the_smallest_window():
    async with table() as game:
        await game.press("o 3 right")
        game.shows(*(field.label for field in option_pages()["Rules"]), "House edge", "new shoe")
        game.shows("not offered", *(f"{number} {title}" for number, title in enumerate(option_pages(), 1)))


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("right", "downtown"),
        ("left", "free-bet"),
        ("enter down down enter", "atlantic-city"),
        ("enter down escape", "strip"),
        ("tab tab right home right", "strip"),
        ("end up space up left", "strip CSM"),
        ("right end right", "downtown PITCH"),
        ("down down down down right", "strip 7:5"),
        ("end up up left", "strip PEN70"),
        ("up up up up up right down left", "strip ENHC ES"),
        ("down down down down down down space", "strip NDAS"),
    ],
)
async def test_the_rules_by_key(keys, rules):
    async with table() as game:
        await game.press(f"o 3 {keys}")
        assert game.session.profile.rules == Rules.parse(rules)
        assert game.find("#typed_rules Input").value == str(Rules.parse(rules))


async def test_a_field_takes_no_keys_until_it_is_opened():
    async with table() as game:
        await game.press("o 3 down 2 right")
        game.shows("The least that you may bet", "$10")
        await game.press("enter 3 o q escape")
        game.shows("$10", "Minimum bet")
        await game.press("o")
        game.shows("Place your bet")
        assert game.session.options.limits == Limits.of_dollars(10, 500)


async def test_a_refused_amount_stays_with_its_reason_until_it_is_allowed():
    async with table() as game:
        await game.press("o 2 enter 6 0 0 down")
        game.shows("The minimum, $600, cannot be above")
        assert game.session.options.limits == Limits.of_dollars(5, 500)
        await game.press("right")
        game.hides("cannot be")
        assert game.session.options.limits == Limits.of_dollars(600, 1000)


async def test_an_empty_field_does_not_change_the_rules():
    async with table() as game:
        await game.press("o 3 down enter backspace enter")
        game.shows("Nothing is typed")
        assert game.session.profile.rules == Rules.parse("strip")


async def test_the_ramp_follows_the_system():
    async with table() as game:
        await game.press("o 5 up enter 1 colon 3 tab")
        assert str(game.session.options.ramp(6)) == "+1:3"
        while game.session.options.counting.balanced:
            await game.press("right")
        assert game.find("#ramp Input").value == str(game.session.options.ramp(6)) != "+1:3"


async def test_keys_in_a_burst_keep_their_order():
    async with table() as game:
        for key in ("o", "2", "down", "right", "right", "1", "right"):
            game.app.post_message(Key(key, key if len(key) == 1 else None))
        await game.until(lambda: game.session.options.theme == "midnight")
        assert game.session.options.limits == Limits.of_dollars(5, 2000)


async def test_only_the_left_button_changes_anything():
    async with table() as game:
        await game.press("o 3")
        arrow = Offset(*game.find("#decks Stepper").region.top_right) - (2, 0)
        await game.click_at(*arrow, button=3)
        await game.click("#resplit_aces Switch", "#decks Stepper", button=3)
        assert not game.screen.query("OptionList")
        await game.click("#decks Stepper")
        await game.click("#decks OptionList", button=3)
        assert game.session.profile.rules == Rules.parse("strip")
        await game.click_at(*arrow)
        await game.click("#resplit_aces Switch")
        assert game.session.profile.rules == Rules.parse("strip 7D RSA")


async def test_a_choice_from_the_palette_reaches_the_form():
    async with table() as game:
        await game.press("o 3")
        game.app.choose_rules(Rules.parse("reno"))
        await game.settle()
        game.shows("Reno", "1D H17 D10 PEN60", "hard 10 or 11")


async def test_company_is_chosen_on_its_own_page():
    async with table() as game:
        await game.press("o 6 right right down right down right down space")
        game.shows("A mixed table", "Third base", "6.1% of Pairs", "4.6% of 21+3")
        await game.press("1 down down right")
        game.shows("Classic pips")
        options = game.session.options
        assert (options.others, options.side_bets, options.classic_pips) == (2, True, True)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("right", "2 decks has 5 seats"),
        ("enter down enter", "2 decks has 5 seats"),
        ("down enter ctrl+u 1 d enter", "1 deck has 2 seats"),
        ("end right", "one or two decks"),
    ],
)
async def test_rules_that_do_not_fit_are_refused_by_name(keys, reason):
    async with table(others=5) as game:
        await game.press(f"o 3 {keys}")
        await game.until(lambda: reason in game.text)
        assert game.session.profile.rules == Rules.parse("strip")


async def test_company_left_without_seats_may_shrink_but_not_grow():
    async with table(others=4, rules="reno") as game:
        await game.press("o 6")
        game.shows("only 1", "of your 4 can sit down")
        await game.press("right")
        await game.until(lambda: "too few for 5 other players" in game.text)
        await game.press("left")
        assert game.session.options.others == 3


async def test_the_ramp_is_explained_in_dollars_unless_counting_is_useless():
    async with table() as game:
        await game.press("o 5 end")
        game.shows("Bet $10, then $20 from +2", "$80 from +5")
        await game.press("3 end up space 5")
        game.shows("Useless at this table")


async def test_it_opens_on_the_look_and_the_speed():
    async with table() as game:
        await game.press("o right down right")
        assert (game.session.options.theme, game.session.options.speed) == ("midnight", "relaxed")
        game.hides("House edge")
        assert game.find("Preview").size.height > MEDIUM.height  # so the look is shown, even in the least window


async def test_the_check_out_sends_you_to_the_rules():
    async with table(rules="strip CSM") as game:
        await game.app.action_open("check_out")
        await game.press("o")
        assert game.screen.focused.id == "preset"
        await game.press("escape")
        await game.click("#options")
        assert game.screen.focused.id == "preset"


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("Themes", "theme"),
        ("colours", "theme"),
        ("dark mode", "theme"),
        (" ANIMATIONS ", "speed"),
        ("number of decks", "decks"),
        ("dealer hits soft17", "hits_soft_17"),
        ("H17", "hits_soft_17"),
        ("6:5", "blackjack_pays"),
        ("surr", "surrender"),
        ("table limits", "minimum"),
        ("hi-lo", "system"),
        ("cut card", "penetration"),
    ],
)
def test_an_option_is_found_by_the_words_that_people_use(query, name):
    assert name in [found.name for found in find_options(query, Options())][:2]


def test_every_option_is_found_by_its_label_and_none_by_nonsense():
    fields = [field for page in option_pages().values() for field in page]
    assert OTHER_NAMES.keys() <= {field.name for field in fields}
    for field in fields:
        assert field.name in [found.name for found in find_options(field.label, Options()) if found.by_label]
    assert not [found for query in ("", "[/]", "xyzzy") for found in find_options(query, Options())]


@pytest.mark.parametrize(("before", "query", "name"), [("", "soft 17", "hits_soft_17"), ("o 5", "animation", "speed")])
async def test_the_palette_opens_options_on_the_row_that_was_found(before, query, name):
    async with table() as game:
        await game.press(f"{before} ctrl+p")
        game.find("Input").value = query
        await game.until(lambda: " · set to " in game.text and game.find("CommandList").highlighted is not None)
        await game.press("enter")
        await game.until(lambda: game.screen.focused and game.screen.focused.id == name)
        await game.press("escape")
        game.shows("Place your bet")
