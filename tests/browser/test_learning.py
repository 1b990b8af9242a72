"""Stepping through explanations, comparing methods, and playing."""

import re

import pytest
from playwright.sync_api import expect

import pysolvers
from pysolvers import registry
from pysolvers.generating import generate
from tests.browser.app import LIT_LATER, ROW_OF_SEVENS, SAMPLES, THREE_SPOTS, room

LAST_WORDS = {
    "robot": "All is clean in 8 moves",
    "sandcastle": "The answer is 3",
    "lights": "The answer is 5",
}


def player(app):
    return app.page.get_by_role("region", name="Player")


@pytest.mark.parametrize("name", SAMPLES)
def test_the_player_steps_and_plays_to_the_answer(app, name):
    app.open(SAMPLES[name][0], "mode=explain")
    slider = app.page.get_by_role("slider")
    expect(slider).to_be_enabled()
    first = app.picture()
    app.click("Step forward", "Step forward", "Step back")
    expect(slider).to_have_value("1")
    assert app.picture() != first
    app.press("l", "PageDown", "ArrowRight", "j", "ArrowLeft")
    expect(slider).to_have_value("2")
    app.click("Last step")
    expect(player(app)).to_contain_text(LAST_WORDS[name])
    app.click("First step")
    app.page.get_by_label("Steps a second").select_option("50")
    app.click("Play the steps")
    expect(player(app)).to_contain_text(LAST_WORDS[name])
    expect(app.button("Play the steps")).to_be_visible()


def test_the_robots_table_and_orders(app):
    app.open(THREE_SPOTS, "mode=explain")
    from_start = app.page.get_by_role("table", name="Distances").get_by_role("row").nth(1).get_by_role("cell")
    app.seek(3)
    expect(from_start).to_have_text(["0", "", "2", ""])
    app.click("Last step")
    expect(from_start).to_have_text(["0", "4", "2", "6"])
    expect(app.page.locator(".orders b")).to_have_text(["8", "10", "10", "14", "14", "16"])
    before = app.picture()
    app.button("S to A: 4").hover()
    app.expect_text("It is 4 moves from (2, 2).")
    assert app.picture() != before

    app.open(room("o.x*"), "mode=explain&step=99")
    expect(player(app)).to_contain_text("never gets to 1 dirty tile, so the answer is -1")


def test_why_this_cell(app):
    story = app.page.get_by_role("region", name="Why this cell?").get_by_role("listitem")
    app.open(ROW_OF_SEVENS, "mode=explain")
    app.drag((2, 3))
    expect(story).to_have_text(
        [
            "Its firmness is 7.",
            "6 empty neighbours at first.",
            "7 empty neighbours after wave 1.",
            "It falls in wave 2.",
        ]
    )
    expect(app.page.get_by_role("img", name="A chart of 3 waves")).to_have_text("221")
    app.open(LIT_LATER, "mode=explain")
    app.expect_answer(5)
    app.drag((2, 1))
    expect(story).to_contain_text(
        ["(1, 1) lights (1, 2)", "(1, 2) lights (1, 3)", "(1, 3) lights (2, 1)", "reaches"]
    )


def test_a_link_holds_the_mode_method_and_step(new_app):
    teacher = new_app().open(LIT_LATER)
    teacher.tab("Explain")
    teacher.page.get_by_label("Method").select_option("rounds")
    expect(teacher.page.get_by_text("def rounds")).to_be_visible()
    teacher.seek(7)
    expect(player(teacher)).to_contain_text("Round 2 starts")
    teacher.page.wait_for_url(re.compile("mode=explain&method=rounds&step=7$"))

    student = new_app().visit(teacher.page.url.removeprefix(teacher.site.url))
    expect(player(student)).to_contain_text("Round 2 starts")
    expect(student.page.locator("mark")).to_contain_text("A new round forgets")
    student.click("Last step", "Step back")
    expect(player(student)).to_contain_text("Round 3 lit nothing new")


def test_methods_side_by_side(app):
    app.open(ROW_OF_SEVENS, "mode=compare&step=2")
    # The rescan reads 21 cells and 8 more for each that stands; the queue reads around what is newly empty.
    expect(app.page.locator(".effort")).to_have_text(["Rescan106 operations", "Queue109 operations"])
    expect(app.page.locator("mark").first).to_contain_text("Decide first")


def test_a_slow_method_says_when_it_hits_its_budget(app):
    app.open(generate(registry.find("sandcastle"), "worst", (100, 100), 1), "mode=compare")
    app.expect_text("stopped at its budget")
    app.click("Last step")
    app.expect_text(re.compile(r"Out of budget after wave \d+ of [\d,]+\. At this rate"))


def test_playing_the_robot(app):
    app.open(THREE_SPOTS, "mode=play")
    app.expect_text("0 moves, 3 dirt left")
    expect(app.answer).not_to_contain_text("8")
    expect(app.answer).not_to_have_attribute("data-value", "8")
    app.press("ArrowUp")
    app.expect_text("1 move, 3 dirt left")
    app.click("Lights")
    app.page.get_by_role("navigation").get_by_role("button", name="Robot").click()
    app.expect_text("1 move, 3 dirt left")
    expect(app.button("Hint")).to_be_enabled()
    app.board.focus()
    app.press("Backspace", "h")
    app.expect_text("A best route goes to (3, 2) next.")
    app.press(*["ArrowRight"] * 4, *["ArrowDown"] * 2, *["ArrowLeft"] * 4)
    app.expect_text("You 10, best 8.")
    app.click("Restart")
    app.expect_text("0 moves, 3 dirt left")
    app.click("Show the solution")
    expect(player(app)).to_contain_text(LAST_WORDS["robot"])


def test_playing_the_castle(app):
    app.open(ROW_OF_SEVENS, "mode=play")
    app.expect_text("Wave 1: 0 marked")
    app.drag((2, 2))
    app.drag((2, 3))
    app.click("Send the wave")
    app.expect_text("(2, 3) holds: its firmness is 7, and it has only 6 empty neighbours.")
    app.expect_text("(2, 6) falls: its firmness is 7, and it has 7 empty neighbours.")
    for columns in ((3, 6), (3, 5), (4,), ()):
        for column in columns:
            app.drag((2, column))
        app.click("Send the wave")
    app.expect_text("The castle is still after 3 waves. You slipped 1 time.")


def test_playing_the_barn_and_getting_a_new_puzzle(app):
    app.open(LIT_LATER, "mode=play")
    app.expect_text("1 room lit")
    app.board.focus()
    app.press("ArrowRight")
    app.expect_text("That room is dark.")
    app.press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "h")
    app.expect_text("A switch in (2, 1) is still to be thrown.")
    app.drag((2, 1))
    app.click("Throw the switches")
    app.expect_text("Done! 5 rooms are lit")
    app.page.get_by_role("button", name="Hard").click()
    app.page.wait_for_url(lambda url: "#" in url and pysolvers.read(url)[0].width == 7)
    app.expect_text("1 room lit")
