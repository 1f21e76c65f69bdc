"""`--plain`: the climb in lines of text, from its first offer to the line to copy."""

import re
from contextlib import suppress

from blackjack_tui.cli.dialogue import Dialogue, LeavingError, not_understood
from blackjack_tui.cli.plain_climb_try import PlainClimbTry
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted, with_and
from blackjack_tui.modes.climb.chips import FIRST_CHIPS, chips_in_words
from blackjack_tui.modes.climb.climb import Climb, ClimbStage, begin_climb, begin_practice, latest_climb, shelf_of
from blackjack_tui.modes.climb.favours import FAVOURS, Favour
from blackjack_tui.modes.climb.mode import open_try
from blackjack_tui.modes.climb.reading import parse_favours
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.words import how_far, share_line, where_chance_went
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.profile import Profile
from blackjack_tui.reading.text import plain_words


def play_climb(profile: Profile, setup: Setup, dialogue: Dialogue) -> None:
    """Play one climb to its end, or until the player leaves. Either way the last line names it."""
    if setup.seed is None:
        climb = latest_climb(profile) or begin_climb(profile)
    else:
        climb = begin_practice(profile, Route(setup.seed, setup.climb_level, setup.climb_won))
    with suppress(LeavingError, KeyboardInterrupt):
        if climb.saved.ended:
            climb = begin_climb(profile, _ask_level(shelf_of(profile).level_open, dialogue))
        _welcome(climb)
        while climb.stage is not ClimbStage.ENDED:
            if climb.stage is ClimbStage.OFFER:
                climb.take(_ask_favour(climb, dialogue))
            _play_try(climb, dialogue)
        _sum_up(climb)
    print(share_line(climb.saved) if climb.saved.ended else _unfinished_line(climb))


def _number_chosen(answer: str, most: int) -> int | None:
    """The number in `2`, `2.`, `#2` or `two`, if it is from 1 to `most`."""
    found = re.fullmatch(r"(?:level|favou?r|number)? ?[#(]?([1-9])[.)]?", plain_words(answer))
    return int(found[1]) if found and int(found[1]) <= most else None


def _ask_level(highest: int, dialogue: Dialogue) -> int:
    if highest == 1:
        return 1
    print(*(f"Level {level.number}: {level.words}." for level in LEVELS[:highest]), sep="\n")
    while answer := dialogue.ask(f"Which level (1 to {highest}, or Enter for {highest})? "):
        if number := _number_chosen(answer, highest):
            return number
        print(not_understood(answer, f"a level from 1 to {highest}"))
    return highest


def _welcome(climb: Climb) -> None:
    route = climb.route
    practice = " (practice: nothing is saved)" if climb.profile.practice else ""
    print(f"The climb, number {route.number}, at level {route.level_number}{practice}. Type q to leave.")
    if climb.favours:
        print("Resuming where you left off.")
    else:
        print(f"There are {len(CLIMB_ROOMS)} rooms. In each, turn {FIRST_CHIPS} chips into its goal in a few hands.")
        print("Before each you take a favour, and keep it. Favours that apply to a win multiply one another.")
    print("The twists ahead:")
    for room in CLIMB_ROOMS[climb.saved.rooms_made :]:
        if twists := route.twists_in(room):
            print(f"  In room {room.number}:", *(f"{twist.label}." for twist in twists))


def _ask_favour(climb: Climb, dialogue: Dialogue) -> Favour:
    room = climb.room
    offer = climb.offer
    twists = [f"{twist.label}." for twist in climb.terms.twists]
    print(f"\nNext is room {room.number}, the {room.title}, with a goal of {room.goal} chips.", *twists)
    if climb.favours:
        print(f"You hold {with_and(favour.name for favour in climb.favours)}.")
    for number, favour in enumerate(offer, 1):
        print(f"  {number}. {favour.name}: {favour.words}")
    while True:
        answer = dialogue.ask(f"Take which favour (1 to {len(offer)})? ")
        if chosen := _favour_chosen(answer, offer):
            print(f"You take {chosen.name}.")
            return chosen
        print(not_understood(answer, f"a favour's number, from 1 to {len(offer)}"))


def _favour_chosen(answer: str, offer: tuple[Favour, ...]) -> Favour | None:
    if number := _number_chosen(answer, len(offer)):
        return offer[number - 1]
    if not any(map(str.isdigit, answer)):  # a stray 7 or 20 is not taken for the favour with that key
        with suppress(BlackjackError):
            named = parse_favours(answer)
            return next((favour for favour in offer if named == (favour,)), None)
    return None


def _play_try(climb: Climb, dialogue: Dialogue) -> None:
    prizes_before = len(climb.saved.prizes)
    attempt = PlainClimbTry(open_try(climb), dialogue)
    attempt.play()
    saved = climb.saved
    if attempt.table.made:
        banked = dollars(saved.tries[-1].banked_cents)
        print(f"You made the room, and bank {banked}. Your score is {dollars(saved.score_cents)}.")
    else:
        spare = "You have no spare try." if saved.ended else "A spare try starts the room again."
        print(f"You are out of {'chips' if attempt.table.broke else 'hands'}. {spare}")
    print(where_chance_went(attempt.table, attempt.odds))
    for key in saved.prizes[prizes_before:]:
        print(f"You have won a new favour for later climbs. {FAVOURS[key].name}: {FAVOURS[key].words}")


def _sum_up(climb: Climb) -> None:
    saved = climb.saved
    print("\nYou reached the top!" if saved.reached_top else f"\nThe climb ends in {how_far(saved)}.")
    for each in saved.tries:
        result = f"made, {dollars(each.banked_cents)}" if each.made else "missed"
        print(f"  {each.room.title}: {chips_in_words(each.held_cents)} after {counted(each.hands, 'hand')}, {result}.")
    print(f"Favours: {with_and(favour.name for favour in climb.favours)}.")
    if best := saved.best_hand:
        cards = ", ".join(map(str, best.cards))
        favours = f", with {with_and(FAVOURS[key].name for key in best.favours)}" if best.favours else ""
        print(f"Best hand: {cards} won {chips_in_words(best.won_cents)} in room {best.room_number}{favours}.")
    print(f"Score: {dollars(saved.score_cents)}.")
    if saved.reached_top and not climb.profile.practice and climb.route.level_number < len(LEVELS):
        print(f"Level {climb.route.level_number + 1} is open.")


def _unfinished_line(climb: Climb) -> str:
    saved = climb.saved
    waits = "Nothing is saved." if climb.profile.practice else "To go on: blackjack-tui --game climb"
    so_far = f"at {how_far(saved)} with {dollars(saved.score_cents)} banked"
    return f"Blackjack climb {climb.route.number}: unfinished, {so_far}. {waits}"
