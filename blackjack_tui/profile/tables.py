"""My tables. They are kept among the options, so they outlast Start again, and reading them costs nothing."""

import unicodedata

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.profile.named_table import LONGEST_NAME, MOST_TABLES, NamedTable
from blackjack_tui.profile.options import OptionChanges, Options
from blackjack_tui.profile.profile import Profile

_UNPRINTABLE = ("Cc", "Cf", "Cs")  # Unicode's categories of controls, invisible marks and half characters


class MyTables:
    """The player's saved tables. Whatever is refused raises BlackjackError, with the reason."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @property
    def all(self) -> tuple[NamedTable, ...]:
        """The saved tables, oldest first."""
        return self.profile.options.tables

    def with_id(self, table_id: int | None) -> NamedTable | None:
        return next((table for table in self.all if table.id == table_id), None)

    @property
    def last_chosen(self) -> NamedTable | None:
        return self.with_id(self.profile.options.table_id)

    def in_use(self, options: Options) -> NamedTable | None:
        """The table last chosen, for as long as the options have its rules and limits."""
        table = self.last_chosen
        return table if table and (table.rules, table.limits) == (options.rules, options.limits) else None

    def changes_for(self, table: NamedTable) -> OptionChanges:
        """What it takes to switch to a table: hand them to `Profile.choose`."""
        with_indices = self.profile.options.with_index_choice(table.rules, table.counting, table.indices)
        return bets_of(table, self.profile.options) | OptionChanges(
            table_id=table.id,
            rules=table.rules,
            limits=table.limits,
            others=table.others,
            mixed_company=table.mixed_company,
            position=table.position,
            system=table.system,
            chosen_indices=with_indices.chosen_indices,
        )

    def check_room(self) -> None:
        if len(self.all) >= MOST_TABLES:
            raise BlackjackError(f"There is room for {MOST_TABLES} tables. Delete one first, or update one.")

    def checked_name(self, typed: str, renaming: NamedTable | None = None) -> str:
        """A table's name without stray spaces or anything unprintable. An empty, long or taken one is refused."""
        printable = (each for each in typed if each.isspace() or unicodedata.category(each) not in _UNPRINTABLE)
        name = unicodedata.normalize("NFC", " ".join("".join(printable).split()))
        if all(unicodedata.category(each)[0] in "MZ" for each in name):
            raise BlackjackError("Type a name for the table.")
        if len(name) > LONGEST_NAME:
            raise BlackjackError(f"A name has up to {LONGEST_NAME} characters, and this has {len(name)}.")
        for table in self.all:
            if _folded(table.name) == _folded(name) and not (renaming and renaming.id == table.id):
                raise BlackjackError(f"You already have a table called {table.name}.")
        return name

    def save(self, name: str, options: Options) -> NamedTable:
        """The table that these options describe becomes the one last chosen."""
        self.check_room()
        own = self.profile.options
        table = described(own.tables_made + 1, self.checked_name(name), options)
        self.profile.choose(tables=(*self.all, table), tables_made=table.id, table_id=table.id)
        return table

    def rename(self, table: NamedTable, name: str) -> None:
        self.put(table._replace(name=self.checked_name(name, table)))

    def update(self, table: NamedTable, options: Options) -> NamedTable:
        """Give a table these options' settings, and make it the one last chosen."""
        table = described(table.id, table.name, options)
        self.profile.choose(tables=self._with(table), table_id=table.id)
        return table

    def put(self, table: NamedTable) -> None:
        """Save a table in the place of the one with its id."""
        self.profile.choose(tables=self._with(table))

    def delete(self, table: NamedTable) -> None:
        left = tuple(each for each in self.all if each.id != table.id)
        self.profile.choose(tables=left)

    def _with(self, table: NamedTable) -> tuple[NamedTable, ...]:
        return tuple(table if each.id == table.id else each for each in self.all)


def bets_of(table: NamedTable, options: Options) -> OptionChanges:
    """The table's unit and ramp. The ramps of other systems stay as these options have them."""
    return {"unit_cents": table.unit_cents, "ramps": options.ramps_with(table.ramp, table.system)}


def differences(table: NamedTable, options: Options) -> list[str]:
    """The settings that are not as the table has them, in words."""
    now = described(table.id, table.name, options)
    words = {"mixed_company": "company", "others": "company", "position": "seat", "unit_cents": "unit"}
    changed = (name for name in NamedTable._fields if getattr(table, name) != getattr(now, name))
    return list(dict.fromkeys(words.get(name, name) for name in changed))


def described(table_id: int, name: str, options: Options) -> NamedTable:
    """The table that these options make."""
    rules = options.rules
    return NamedTable(
        table_id,
        name,
        rules,
        options.limits,
        options.others,
        options.mixed_company,
        options.position,
        options.unit_cents,
        options.ramp(rules.decks),
        options.system,
        options.index_choice(rules, options.counting),
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
