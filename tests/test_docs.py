import doctest
import re

import blackjack_tui
from tests.helpers import ROOT

LIBRARY = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_bot_plays_a_thousand_rounds(capsys):
    names = {}
    exec(re.search(r"```python\n(.*?)```", LIBRARY, re.DOTALL)[1], names)
    assert 8_500 < names["game"].bankroll_cents / 100 < 10_500
    assert capsys.readouterr().out.startswith("$")


def test_the_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_export_is_listed():
    assert [name for name in blackjack_tui.__all__ if f"`{name}" not in LIBRARY] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {file}#{anchor}"
