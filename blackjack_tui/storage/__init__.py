"""The saved file.

`PRAGMA application_id` is 0x424A3231, and `PRAGMA user_version` is the format. `shape.py` lists each table's columns.

Cards are codes parted by spaces (`AS 10H`). Rules are every token, with PITCH, CSM and house rules only where they
hold. Times are local ISO 8601, lists and objects are JSON, and `unseen` counts each value from Ace to ten.

`rounds`
    `bets` are in dollars, `unseen` is from before the deal, and `cards` are in dealing order. `hands`, `side_bets` and
    `answers` are as the `history` command gives them. `side_expected_cents` is what the side bets should return, and
    `table_id` is 0 at no saved table. `dealer`, `hands`, `net_cents` and `block` are null while the round is open;
    `play_cents` and `mistakes` are null until it is graded. A round that is sat out saves only the shoe that it leaves.

    `events` are all that was shown, in order (`stored_events`). The first names every seat, and the other players'
    decisions are among them. A face-down card is in no event until it is shown. Replay and resume use the events, and
    never run the engine again.

    `counted` has the system and the counts before the deal, and the ramp's call (`counting`), which is null under a
    continuous shuffler. A round from before format 4 has no ramp bet or saved table, and one from before format 3 has
    no company or side bets.

`decisions`
    What the player saw, the `action`, the `standard` in force, and the `grade`, whose values are on the real shoe.
    `unseen_suits` holds the 6s, 7s and 8s, and only under BONUS.

`blocks`, `leaks`
    Sums that are kept in the same transactions as the rounds, so that Review need not read a long history. A block is
    up to 100 rounds of one day, table and set of rules (`tally`, `counting`). A leak has a row for each day, and one
    with an empty `day` for all time.

`lessons`
    One for each chart `cell` and `answer`, or index, whose `answer` is `SYSTEM PLAY COUNT`. `memory` is the FSRS card,
    and `owed` is the right answers still needed after a miss.

`slots`, `cache`
    Each value is declared beside the code that owns it (`slots`). `tests/storage/slots.json` lists every slot's fields.
"""
