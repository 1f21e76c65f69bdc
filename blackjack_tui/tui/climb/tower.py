"""The way up: the eight rooms in their own colours, with their goals and twists, and how far a climb has come."""

from enum import Enum, auto

from textual.geometry import Region

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, ClimbRoom
from blackjack_tui.modes.climb.twists import Twist
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, shortened
from blackjack_tui.tui.art.decor import ROOMS
from blackjack_tui.tui.art.landmarks import PIGMENTS, landmark_of
from blackjack_tui.tui.art.look import INK, LOST, PAPER, Colours, Look, blend
from blackjack_tui.tui.climb.favour_cards import gold

STRIP_HEIGHT = 3
_WORDS_WIDTH = 19
_SMALL_LANDMARK_WIDTH = 15
_LARGE_LANDMARK_WIDTH = 25
_TWIST_COLOUR = "#ffd0c4"
_TWISTS_IN_BRIEF = {
    Twist.HITS_SOFT_17: "soft 17",
    Twist.EVEN_MONEY: "BJ 1:1",
    Twist.NO_DOUBLE: "no double",
    Twist.NO_TENS: "no 10s",
    Twist.PUSH_22: "22 pushes",
    Twist.TIES_LOSE: "ties lose",
}


class RoomStatus(Enum):
    """Where a room stands in a climb."""

    MADE = auto()
    HERE = auto()
    FELL = auto()
    AHEAD = auto()


_MARKS = {RoomStatus.MADE: "✓", RoomStatus.HERE: "▸", RoomStatus.FELL: "✗"}


def reach_of(room: ClimbRoom, climb: Climb) -> RoomStatus:
    if room.number <= climb.saved.rooms_made:
        return RoomStatus.MADE
    if room != climb.room:
        return RoomStatus.AHEAD
    return RoomStatus.FELL if climb.saved.ended else RoomStatus.HERE


def draw_tower(canvas: Canvas, region: Region, climb: Climb) -> None:
    """With eight rows or more, a floor for each room, the first at the foot. With fewer, a strip from left to right.

    A strip is best at 80 columns by `STRIP_HEIGHT`. Floors have pictures from 35 columns by 32 rows.
    """
    count = len(CLIMB_ROOMS)
    if region.height < count:
        for place, room in enumerate(CLIMB_ROOMS):
            left = region.width * place // count
            right = region.width * (place + 1) // count
            canvas.paste(region.x + left, region.y, _step(right - left, region.height, canvas.look, room, climb))
        return
    rows, spare_rows = divmod(region.height, count)
    y = region.bottom
    for room in CLIMB_ROOMS:
        height = rows + spare_rows * (room == climb.room)
        y -= height
        canvas.paste(region.x, y, _floor(region.width, height, canvas.look, room, climb))


def _ground(room: ClimbRoom, reach: RoomStatus, look: Look) -> str:
    if look.colours is Colours.SIXTEEN:
        felt = ROOMS[room.decor].felt.in_16
        return sixteen.BLACK if reach is RoomStatus.AHEAD or felt in (sixteen.GREEN, sixteen.CYAN) else felt
    return blend(landmark_of(room.decor).ground, sixteen.BLACK, 0.5 if reach is RoomStatus.AHEAD else 0.15)


def _heading(name: str, room: ClimbRoom, reach: RoomStatus, look: Look) -> Run:
    text = f"{_MARKS.get(reach, room.number)} {name}"
    return {
        RoomStatus.MADE: Run(text, PAPER, BOLD),
        RoomStatus.HERE: Run(text, INK, BOLD | MARK, gold(look)),
        RoomStatus.FELL: Run(text, PAPER, BOLD | MARK, LOST),
        RoomStatus.AHEAD: Run(text, PAPER),
    }[reach]


def _goal(room: ClimbRoom, climb: Climb) -> Run:
    """What was banked in a room that has been made, and otherwise its goal."""
    banked_cents = sum(each.banked_cents for each in climb.saved.tries if each.room == room)
    if banked_cents:
        return Run(dollars(banked_cents), sixteen.BRIGHT_GREEN, BOLD)
    return Run(f"{room.goal} chips", PAPER)


def _step(width: int, height: int, look: Look, room: ClimbRoom, climb: Climb) -> Canvas:
    """One room of the strip, with a rule between it and the next."""
    reach = reach_of(room, climb)
    step = Canvas(width, height, look, _ground(room, reach, look))
    twists = [Run(_TWISTS_IN_BRIEF[twist], _TWIST_COLOUR) for twist in climb.route.twists_in(room)]
    goal = _goal(room, climb)
    if reach is not RoomStatus.MADE:
        goal = goal._replace(text=f"goal {room.goal}")
    heading = _heading(room.title, room, reach, look)
    if width < _WORDS_WIDTH:
        heading = heading._replace(text=f"{_MARKS.get(reach, '')} Room {room.number}".strip())
    lines = [heading, goal, *twists]
    if len(lines) > height:
        mark = _MARKS.get(reach)
        lines = [heading._replace(text=f"{mark} {room.goal}" if mark else goal.text), *twists]
    room_for_words = width
    if room != CLIMB_ROOMS[-1]:
        room_for_words -= 1
        for y in range(height):
            step.write(room_for_words, y, "│", sixteen.SILVER, FADE)
    for y, line in enumerate(lines):
        step.runs(0, y, line._replace(text=shortened(line.text, width).center(room_for_words)))
    return step


def _floor(width: int, height: int, look: Look, room: ClimbRoom, climb: Climb) -> Canvas:
    """One room of the tower: its landmark, if that fits, and beside it the words."""
    reach = reach_of(room, climb)
    floor = Canvas(width, height, look, _ground(room, reach, look))
    x = _draw_landmark(floor, room, reach) + 1
    room_for_words = width - x
    heading = _heading(room.title, room, reach, look)
    goal = _goal(room, climb)
    if reach is not RoomStatus.MADE:
        goal = goal._replace(text=f"{goal.text} at ${room.chip_dollars:,}")
        if len(goal.text) > room_for_words:
            goal = _goal(room, climb)
    twists = climb.route.twists_in(room)
    lines = [heading._replace(text=heading.text.ljust(room_for_words - 1)), goal]
    if height >= len(lines) + len(twists):
        lines += [Run(twist.label, _TWIST_COLOUR) for twist in twists]
    elif twists:
        briefs = ", ".join(_TWISTS_IN_BRIEF[twist] for twist in twists)
        if height > len(lines):
            lines.append(Run(briefs, _TWIST_COLOUR))
        else:
            lines[-1] = goal._replace(text=f"{_goal(room, climb).text}, {briefs}")
    for y, line in enumerate(lines, max(0, (height - len(lines)) // 2)):
        floor.runs(x, y, line._replace(text=shortened(line.text, room_for_words)))
    if height == 1:
        figure = _goal(room, climb).text
        if len(heading.text) + len(figure) >= width - 1 - x:
            figure = figure.removesuffix(" chips")
        floor.right(width - 1, 0, heading._replace(text=f" {figure}"))
    return floor


def _draw_landmark(floor: Canvas, room: ClimbRoom, reach: RoomStatus) -> int:
    """Return how many columns it takes, which is none if it does not fit."""
    if floor.height < 4 or floor.width <= _SMALL_LANDMARK_WIDTH + _WORDS_WIDTH:
        return 0
    is_wide = floor.width > _LARGE_LANDMARK_WIDTH + _WORDS_WIDTH + 1
    columns = _LARGE_LANDMARK_WIDTH + 1 if is_wide else _SMALL_LANDMARK_WIDTH
    landmark = landmark_of(room.decor)
    if floor.look.line_art:
        for y, line in enumerate(landmark.lines, (floor.height - len(landmark.lines)) // 2):
            floor.write((columns - len(line)) // 2, y, line, PAPER, FADE * (reach is RoomStatus.AHEAD))
        return columns
    pigments = PIGMENTS
    if reach is RoomStatus.AHEAD and floor.look.colours is not Colours.SIXTEEN:
        pigments = {letter: blend(colour, sixteen.BLACK, 0.35) for letter, colour in PIGMENTS.items()}
    picture = (landmark.large if is_wide and floor.height >= 8 else landmark.small).split()
    floor.pixels((columns - len(picture[0]) + 1) // 2, floor.height - len(picture) // 2, picture, pigments)
    return columns
