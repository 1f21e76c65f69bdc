"""The tables and indexes of the newest format, as the migrations leave them.

They are written out because replaying the migrations, to check a file against, would slow every start by 4 ms.
"""

FORMAT = 5

COLUMNS = {
    "buy_ins": "id time cents",
    "rounds": "id time rules bets opening_cents unseen cards dealer hands net_cents block play_cents mistakes events "
    "others side_bets side_expected_cents counted answers table_id",
    "decisions": "round number action hand up legal unseen bet_cents hands_in_box standard system grade has_index "
    "button_cents doubled unseen_suits red_sevens_seen",
    "blocks": "id day rules first_round tally table_id counting",
    "lessons": "cell answer memory owed",
    "leaks": "day situation table_id mistakes cost_cents",
    "slots": "name key lifetime value",
    "cache": "name key version lifetime value",
}

INDEXES = (
    "rounds_with_mistakes",
    "rounds_by_swing",
    "decisions_to_grade",
    "blocks_by_day",
    "sqlite_autoindex_slots_1",
    "sqlite_autoindex_cache_1",
)
