"""What Train says about each topic of the chart, each step of the course, and the rest of its list."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.modes.check_out.verdicts import CheckOutVerdict
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.training.course import STEPS, Result, Step
from blackjack_tui.training.drills import DRILL_LENGTH, DrillTopic, Extra, Syllabus
from blackjack_tui.training.flash import Grouping
from blackjack_tui.training.placement import GROUPS, HANDS_A_GROUP
from blackjack_tui.training.trainer import TrainingChoice

_ABOUT = {
    DrillTopic.ALL: "Every kind of hand, starting with those where a wrong play costs you most over a night.",
    DrillTopic.HARD: "Hands with no Ace that counts as 11. Most of the money is here.",
    DrillTopic.SOFT: "Hands with an Ace that counts as 11. One card cannot bust them, so they are played more boldly.",
    DrillTopic.PAIRS: "When to split two cards of equal value, and when to play them as a total.",
    DrillTopic.SURRENDER: "The hands to give up for half the bet, mixed with those that only look as bad.",
    DrillTopic.MISTAKES: "Hands that you got wrong, at the table or in a drill. "
    "Each stays until you get it right twice.",
}
_HOW = f"A drill is up to {DRILL_LENGTH} hands, one key each. A miss comes back until you get it right."


class Tone(StrEnum):
    """The colour of a status."""

    PLAIN = "$faint"
    GOOD = "$success"
    BAD = "$error"


class TrainEntry(NamedTuple):
    choice: TrainingChoice
    label: str
    about: str
    status: str
    tone: Tone = Tone.PLAIN
    facts: tuple[str, ...] = ()
    share_mastered: float | None = None
    aside: str = ""  # under the label, where there is room
    can_start: bool = True


def topic_entry(topic: DrillTopic, syllabus: Syllabus | None) -> TrainEntry:
    about = _ABOUT[topic]
    if not syllabus:
        return TrainEntry(topic, topic.label, about, "…")
    situations = syllabus.topic(topic)
    if not situations:
        why = "You have none to put right." if topic is DrillTopic.MISTAKES else "This table has no surrender."
        return TrainEntry(topic, topic.label, f"{about} {why}", "none", aside=why, can_start=False)
    known = len(syllabus.mastered(situations))
    due = len(syllabus.due(situations))
    due_now = f"{due or 'none'} due now"
    if topic is DrillTopic.MISTAKES:
        to_fix = f"{len(situations)} to fix"
        return TrainEntry(
            topic, topic.label, about, to_fix, Tone.BAD, (f"{to_fix}, and {due_now}.", _HOW), aside=due_now
        )
    facts = (f"{known} of {len(situations)} mastered, and {due_now}.", _HOW)
    status = f"{known}/{len(situations)}"
    return TrainEntry(topic, topic.label, about, status, facts=facts, share_mastered=known / len(situations))


def step_entry(step: Step, rules: Rules, system: System, best: Result | None) -> TrainEntry:
    label = f"{STEPS.index(step) + 1} {step.title}"
    if not step.applies(system):
        about = f"This step does not apply to {system.title}. It is unbalanced: you act on the running count as it is."
        return TrainEntry(step, label, about, "not needed", can_start=False)
    if step.needs_ordinary_table and (reason := why_no("counting", rules)):
        return TrainEntry(step, label, reason, "not here", aside="  not under house rules", can_start=False)
    kept = ", for each number of decks" if step.by_decks else ""
    facts = (f"Pass mark: {step.pass_mark}{kept}.", f"Your best: {best or 'not tried yet'}.")
    mark = f"{step.seconds} s" if step.seconds else f"{step.percent}%"
    aside = f"  best: {best}" if best else f"  pass mark: {mark}"
    if step.passed(best):
        return TrainEntry(step, label, step.taught_for(system), "✓ passed", Tone.GOOD, facts, aside=aside)
    return TrainEntry(step, label, step.taught_for(system), "tried" if best else "new", facts=facts, aside=aside)


def placement_entry(groups_known: int | None) -> TrainEntry:
    about = (
        f"Know the chart already? Play {HANDS_A_GROUP * len(GROUPS)} hands, {HANDS_A_GROUP} from each of its "
        f"{len(GROUPS)} parts. A part with no miss is marked as mastered, and the drills go on to the rest."
    )
    status = "optional" if groups_known is None else f"knew {groups_known} of {len(GROUPS)}"
    facts = ("What you skip comes back for a look, a few hands a day, after a week or so.",)
    return TrainEntry(Extra.PLACEMENT, Extra.PLACEMENT.label, about, status, facts=facts)


def flash_entry(paces: Mapping[Grouping, int]) -> TrainEntry:
    about = (
        "Cards flash by themselves, through one deck or several, and you are asked for the count as they go. "
        "A right count raises the pace, and a wrong one eases it."
    )
    facts = (
        "It has no pass mark.",
        *(f"{grouping.label}: {pace} cards a minute." for grouping, pace in paces.items()),
    )
    return TrainEntry(Extra.FLASH, Extra.FLASH.label, about, "practice only", facts=facts)


def check_out_entry(verdict: CheckOutVerdict | None, rules: Rules, *, under_way: bool) -> TrainEntry:
    about = (
        "Several shoes at your own table, with company, at a dealer's pace and with no help. It grades your count, "
        "bets, plays and indices, and says whether you are ready."
    )
    entry = TrainEntry(Extra.CHECK_OUT, Extra.CHECK_OUT.label, about, "new", facts=("Not tried yet.",))
    if under_way:
        return entry._replace(status="under way", facts=("You have one to resume.",))
    if not verdict:
        return entry
    facts = (f"{'Ready' if verdict.ready else 'Not yet'}, on {verdict.day.day} {verdict.day:%B %Y}.",)
    if verdict.ready and verdict.rules not in (None, rules):
        return entry._replace(status="ready elsewhere", facts=(*facts, f"That was at another table: {verdict.rules}."))
    if verdict.ready:
        return entry._replace(status="✓ ready", tone=Tone.GOOD, facts=facts)
    return entry._replace(status="not yet", facts=facts)


def as_practice(entry: TrainEntry) -> TrainEntry:
    """The entry in a practice game, where a pass does not count."""
    if entry.tone is not Tone.GOOD:
        return entry
    return entry._replace(status="✓ practice", tone=Tone.PLAIN, facts=(*entry.facts, "A practice game saves nothing."))
