"""The three games."""

from enum import StrEnum


class Game(StrEnum):
    CASINO = "casino"
    DUEL = "duel"
    SOLO = "solo"
