"""The values that Rich takes the 16 colours to have, so that each comes out as the one meant."""

BLACK, RED, GREEN, BROWN = "#000000", "#aa0000", "#00aa00", "#aa5500"
BLUE, MAGENTA, CYAN = "#0000aa", "#aa00aa", "#00aaaa"
GREY, SILVER, WHITE, YELLOW = "#555555", "#aaaaaa", "#ffffff", "#ffff55"
BRIGHT_RED, BRIGHT_GREEN, BRIGHT_BLUE, BRIGHT_CYAN = "#ff5555", "#55ff55", "#5555ff", "#55ffff"
