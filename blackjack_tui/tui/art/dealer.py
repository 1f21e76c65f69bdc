"""The dealer: how she looks, and what she calls."""

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, SettleReason
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.wording import spelled_out
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas
from blackjack_tui.tui.art.glyphs import mirrored
from blackjack_tui.tui.art.look import EYES, GOLD, INK, LIPS, PAPER, Colours, Hair
from blackjack_tui.tui.art.scene import Scene

# Mirrored, as the court cards are: hair, what she wears on it (a), skin, eyes (k), lips (p),
# shirt (w), vest, tie and gold buttons.
_HEADS = {
    Hair.LONG: "...hhhh ..hhhhh .hhhsss .hhssss .hhskss .hhssss .hhsssp .hhhsss .hh..ss",
    Hair.SPECTACLES: ".....hh ...hhhh ..hhhss ..haaas ..hakaa ...ssss ...sssp ....sss .....ss",
    Hair.VISOR: "...hhhh ..hhhhh .aaaaaa .hhssss .hhskss .hhssss .hhsssp ....sss .....ss",
    Hair.PLUME: ".aa.hha ..ahhhh .hhhhss hhhssss hhhskss hhgssss .hhsssp ..h.sss .....ss",
    Hair.SPIKES: "..h.h.h ..hhhhh .hhhhsh .ahssss .aaskss .aassss ...sssp ....sss .....ss",
    Hair.PEAKED_CAP: "..aaaaa .aaaaag ..vvvvv ..hssss ..hskss ..hssss ...sssp ....sss .....ss",
    Hair.BOBBLE_HAT: ".....ww ...aaaa ..awawa ..hssss ..hskss .hhssss .h.sssp .h..sss .t...ss",
    Hair.WIDE_HAT: "...aaa. a..tttt aaaaaaa ..hssss ..hskss ..hssss .hhsssp .hh.sss .h...ss",
    Hair.TIARA: "....a.a ...haaa ..hhhhh ..hssss ..hskss ..assss ..asssp ....sss .....ss",
    Hair.COMB: "...agag ...hhhh .tthhhs .thssss ..hskss ..gssss ..gsssp ....sss .....ss",
    Hair.TOP_HAT: "...aaaa ...tttt .aaaaaa ..hssss .hhskss .hhssss .hhsssp ..h.sss .....ss",
}
_NECK = 8  # the row that a small dealer does without
_BODY = "..wwwtt .wvvwwt wwvvvww wwvvvvg wsvvvvg ssvvvvv"
_HEADS_IN_LINES = {
    Hair.LONG: ("   .-----.   ", "  ( o   o )  "),
    Hair.SPECTACLES: ("   .-(@)-.   ", "  ((o)-(o))  "),
    Hair.VISOR: ("  /=======\\  ", "  ( o   o )  "),
    Hair.PLUME: (" \\\\@@@@@@@// ", " @( o   o )@ "),
    Hair.SPIKES: ("  \\/\\/^\\/\\/  ", " [( o   o )] "),
    Hair.PEAKED_CAP: ("  [___*___]  ", "  ( o   o )  "),
    Hair.BOBBLE_HAT: ("   /xxOxx\\   ", " 8( o   o )8 "),
    Hair.WIDE_HAT: ("\\__/--v--\\__/", "  ( o   o )  "),
    Hair.TIARA: ("   .vVWVv.   ", " *( o   o )* "),
    Hair.COMB: ("  @.|||||.@  ", " o( o   o )o "),
    Hair.TOP_HAT: ("  __|_$_|__  ", "  ( o   o )  "),
}
_IN_LINES = (
    "  (   -   )  ",
    "   `-----'   ",
    "  /\\ >o< /\\  ",
    " /  \\ : /  \\ ",
    "(__|  :  |__)",
)
_PLAY_CALLS = {Action.DOUBLE: "Double down.", Action.SPLIT: "Splitting.", Action.SURRENDER: "Surrender."}


def draw_dealer(canvas: Canvas, x: int, y: int, rows: int, *, small: bool = False) -> None:
    """Draw the dealer. Her head begins half-way down the first row. A `small` one is two columns narrower."""
    look = canvas.look
    dealer = look.dealer
    if look.line_art:
        lines = _HEADS_IN_LINES[dealer.style] + _IN_LINES
        for row, line in enumerate(lines[:rows] if small else lines, y):
            canvas.write(x - small, row, line, look.felt_text)
        return
    pigments = {"h": dealer.hair, "s": dealer.skin, "v": dealer.vest, "t": dealer.tie, "a": dealer.trim}
    if look.colours is Colours.SIXTEEN:
        pigments = {"h": INK, "s": "#ffff55", "v": INK, "t": "#aa0000", "a": PAPER}
    halves = f"{_HEADS[dealer.style]} {_BODY}".split()
    if small:
        halves = [half[:-2] + half[-1] for row, half in enumerate(halves) if row != _NECK]
    picture = mirrored(" ".join(halves))[: 2 * rows - 1]
    canvas.pixels(x, 2 * y + 1, picture, pigments | {"k": EYES, "p": LIPS, "w": PAPER, "g": GOLD})


def draw_call(canvas: Canvas, about: int, end: int, y: int, scene: Scene) -> None:
    """Draw what the dealer is saying. Long words move to the left, so as to stop at `end`."""
    if words := call(scene, totals=canvas.look.totals):
        quoted = f' "{words}" ' if canvas.look.ascii else f" “{words}” "
        x = max(0, min(about - len(quoted) // 2, end - len(quoted)))
        canvas.write(x, y, quoted, INK, MARK if scene.net_cents is None else BOLD | MARK, "#f7ecc9")


def call(scene: Scene, *, totals: bool) -> str:
    """What the dealer says now. She speaks only of what is already on the felt."""
    match scene.moving:
        case ev.ShoeShuffled():
            return "Shuffling."
        case ev.DealerPeeked():
            return "Checking."
        case ev.SideBetSettled(line=line) if line:
            return f"{line.capitalize()}!"
        case ev.ActionTaken(action=action, button_cents=button) if button:
            return f"Free {action}!"
        case ev.ActionTaken(hand=place, action=Action.SURRENDER) if scene.hands[place].double:
            return "Rescued."
        case ev.ActionTaken(action=action) if action in _PLAY_CALLS:
            return _PLAY_CALLS[action]
    if not scene.hands:
        return "Place your bets." if scene.rules else ""
    if scene.offering:
        return "Insurance, anyone?"
    if (moment := scene.moment) and moment is not SettleReason.DEALER_22:
        return f"{moment.label}!"
    if scene.dealers_turn:
        return _call_for_dealer(scene, totals=totals or scene.net_cents is not None)
    if scene.active is None:
        return "Good luck." if len(scene.dealer) < 2 and scene.moving else ""
    cards = scene.hands[scene.active].cards
    if not (totals and all(cards) and len(cards) > 1):
        return ""
    total = scene.total(cards)
    if total > 21:
        return "Too many."
    return f"You have {total}." if scene.hands[scene.active].mine else f"{_number(total)}."


def _call_for_dealer(scene: Scene, *, totals: bool) -> str:
    total = scene.total(scene.dealer)
    settled = scene.net_cents is not None
    if not (totals and all(scene.dealer)):
        return ""
    if scene.rules and Hand(filter(None, scene.dealer)).natural:
        return "Blackjack."
    if settled and any(hand.mine and hand.blackjack and hand.net_cents > 0 for hand in scene.hands):
        return "Blackjack! Well done."
    if scene.dealer_pushes:
        return "Twenty-two. Push."
    if total > 21:
        return f"{_number(total)}. Paying."
    return f"{_number(total)}." if total >= 17 or not settled else "Next hand."


def _number(total: int) -> str:
    return spelled_out(total).capitalize()
