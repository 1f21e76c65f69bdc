"""The Textual theme that carries a look, so that the stylesheets and the art read the same colours."""

from textual.dom import DOMNode
from textual.theme import Theme

from blackjack_tui.tui.art.look import GOLD, INK, Look


class TableTheme(Theme):
    def __init__(self, name: str, look: Look) -> None:
        marked = "bold reverse" if look.colourless else "bold"
        super().__init__(
            name,
            primary=look.accent,
            secondary=look.info,
            accent=look.accent,
            success=look.good,
            warning=look.accent,
            error=look.bad,
            foreground=look.text,
            background=look.panel,
            surface=look.raised,
            panel=look.bar,
            dark=look.dark,
            variables={
                "felt": look.felt,
                "felt-text": look.felt_text,
                "felt-print": look.print,
                "floor": look.floor,
                "hover": look.hover,
                "faint": look.faint,
                "dead": look.dead,
                "gold": GOLD,
                "ink": INK,
                "marked": marked,  # the text style of whatever is picked out by its background
                "text": look.text,
                "text-muted": look.faint,
                "text-disabled": look.dead,
                "block-cursor-foreground": look.text,
                "block-cursor-background": look.hover,
                "block-cursor-text-style": marked,
                "block-cursor-blurred-foreground": look.text,
                "block-cursor-blurred-background": look.raised,
                "block-hover-background": look.raised,
                "input-cursor-text-style": "reverse" if look.colourless else "none",
                "scrollbar": look.hover,
                "scrollbar-hover": look.faint,
                "scrollbar-active": look.accent,
                "scrollbar-background": look.bar,
                "scrollbar-background-hover": look.bar,
                "scrollbar-background-active": look.bar,
            },
        )
        self.look = look


def look_of(node: DOMNode) -> Look:
    theme = node.app.current_theme
    assert isinstance(theme, TableTheme)
    return theme.look
