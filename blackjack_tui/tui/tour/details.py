"""All about one stop, under the map."""

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from blackjack_tui.coaching.table_words import labelled_rules, shoe_title
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR, STARS_TO_OPEN, STOPS, Stop
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.decor import dressed
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.stars import star
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.tour.lesson_grid import LessonGrid
from blackjack_tui.tui.tour.pictures import RoomView
from blackjack_tui.tui.widgets.form_button import KeyedButton


def how_to_open(stop: Stop) -> str:
    return f"First win {counted(STARS_TO_OPEN, 'star')} at the {STOPS[STOPS.index(stop) - 1].title}."


def stars_so_far(tour: Tour) -> str:
    return f"★ {tour.total_stars} of {sum(len(stop.stars) for stop in STOPS)}"


class Details(Horizontal):
    def __init__(self, calculator: Calculator) -> None:
        super().__init__()
        self.grid = LessonGrid(calculator)

    def compose(self) -> ComposeResult:
        yield RoomView()
        with Container(id="words"):
            yield Static(id="title")
            with Container(id="story"):
                yield Static(id="lesson", markup=False)
                yield Static(id="manner", classes="faint", markup=False)
            yield self.grid
            with Container(id="terms"):
                yield Static(id="stars")
                yield Static(id="facts")
                with HorizontalGroup(id="ways"):
                    yield KeyedButton("Play", id="play", main=True)
                    yield KeyedButton("Start afresh", "a", id="afresh")
                    yield Static(id="closed", markup=False)

    def show(self, tour: Tour, stop: Stop) -> None:
        room = self.query_one(RoomView)
        room.decor = Decor(stop.key)
        room.tooltip = Content(stop.manner)
        self.grid.show(stop)
        is_open = tour.is_open(stop)
        reached = tour.under_way(stop)
        texts: dict[str, Content | str] = {
            "title": Content.assemble((stop.title, "bold $accent"), (" · ", "$faint"), (stop.teaches, "bold")),
            "lesson": stop.lesson,
            "manner": stop.manner,
            "stars": self._stars(tour, stop),
            "facts": _facts(tour, stop, look_of(self)),
            "closed": "" if is_open else how_to_open(stop),
        }
        for name, text in texts.items():
            self.query_one(f"#{name}", Static).update(text)
        self.query_one("#facts").tooltip = _in_words(stop.rules)
        play = self.query_one("#play", Button)
        if reached:
            play.label = f"Enter Resume round {reached}"
        else:
            play.label = "Enter Play again" if any(tour.stars(stop)) else "Enter Play"
        play.display = is_open
        play.refresh(layout=True)
        self.query_one("#afresh").display = bool(reached)
        self.query_one("#closed").display = not is_open

    def _stars(self, tour: Tour, stop: Stop) -> Content:
        return Content("\n").join(
            Content.assemble((star(won, look_of(self)), "$accent"), " ", (each.words, "$success" if won else ""))
            for each, won in zip(stop.stars, tour.stars(stop), strict=True)
        )


def _facts(tour: Tour, stop: Stop, look: Look) -> Content:
    cards = "with arranged cards" if stop.arranged else "from an honest shoe"
    prize = (f"{counted(STARS_FOR_DECOR, 'star')} win its felt and card back", "$secondary")
    if tour.has_won_decor(stop):
        prize = ("✓ Its felt and card back are yours", "$success")
    terms = f"{shoe_title(stop.rules, tour.profile.options)} · {stop.limits} a hand\n{stop.rounds} rounds, {cards}\n"
    return Content.assemble((terms, "$faint"), prize, swatch(stop, look))


def swatch(stop: Stop, look: Look) -> Content:
    """The prize, for a window with no room for its picture."""
    if look.line_art:
        return Content()
    room = dressed(look, Decor(stop.key), Decor(stop.key))
    felt = (" ", f"on {room.felt}")
    return Content.assemble(" ", felt, ("▞▞", f"{room.back_pattern} on {room.back}"), felt)


def _in_words(rules: Rules) -> Content:
    return Content("\n".join(f"{label}: {words}" for label, words in labelled_rules(rules).items()))
