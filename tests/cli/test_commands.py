import json
import os
import re
import subprocess
import sys
from functools import partial

import pytest

import backbone
from backbone import Game
from backbone.cli.app import COMMANDS, create_app
from backbone.engine import CATALOGUE
from tests.support import commands
from tests.support.pinned import LOSSES
from tools.harness import server as serving
from tools.harness.wins import WINS, won_game


@pytest.fixture
def run(tmp_path):
    return partial(commands.run, home=tmp_path / "home")


def printed_json(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_help_and_version(run):
    assert "survey" in run("--help").stdout
    assert run("--version").stdout == f"backbone {backbone.__version__}\n"


def test_help_shows_no_types_or_doubled_brackets(capsys):
    for command in COMMANDS:
        create_app()([command, "-h"], prog_name="backbone", standalone_mode=False)
    text = capsys.readouterr().out
    assert "Usage: backbone play [OPTIONS] [GAME] [DEAL]" in text
    assert re.findall(r"\[\[|[{}]|<\w+.*>", text) == []


def test_games_and_rules(run):
    assert "Pigtail" in run("games").stdout
    assert [game["id"] for game in printed_json(run("games", "--json"))] == list(CATALOGUE)
    assert "You have 4 redeals" in run("rules", "Plait", "--set", "redeals=4").stdout


def test_hint_gives_the_librarys_move_reason_and_chances(run):
    game = Game.deal("fort", 1, braid=10)
    found = backbone.hint(game)
    printed = printed_json(run("hint", "fort", 1, "--set", "braid=10", "--json"))
    assert (printed["move"], printed["reason"]) == (str(found.move), found.reason)
    assert printed["chances"] == [
        {"move": str(move), "chance": round(chance, 4)} for move, chance in backbone.analyse(game)
    ]
    assert "The game is won." in run("hint", WINS / "fort.txt").stdout


def test_show_takes_a_deal_a_file_or_standard_input(run):
    dealt = printed_json(run("show", "fort", 10**20, "--set", "braid=4", "--json"))
    braid = Game.deal("fort", 10**20, braid=4).position.piles["b"]
    assert (dealt["deal"], dealt["piles"]["b"]) == (str(10**20), list(map(str, braid)))
    assert "Score 104 of 104" in run("show", WINS / "well.txt").stdout
    assert "[72 hidden]" in run("show", "-", stdin="game: backbone\ndeal: 1\nmoves: draw").stdout


def test_a_position_with_unknown_cards_is_shown_but_not_solved(run):
    record = "game: Der Zopf\nposition:\nf1: B♣ D♣\nw: ?? 4♥"
    shown = run("show", "-", stdin=record).stdout
    assert all(words in shown for words in ("from a position", "?? 4♥", "J, building up"))
    refused = run("solve", "-", stdin=record)
    assert (refused.returncode, "needs every card" in refused.stderr) == (2, True)


def test_solve_prints_and_saves_a_line_that_wins(run, tmp_path):
    start = won_game("braid").up_to(5)
    saved = tmp_path / "win.txt"
    found = printed_json(run("solve", "-", "--json", "--save", saved, stdin=start.to_record()))
    start.play(*found["moves"])
    assert (found["verdict"], start.is_won) == ("winnable", True)
    assert saved.read_text() == start.to_record()


def test_solve_saves_nothing_when_it_cannot_decide(run, tmp_path):
    result = run("solve", "well", 1, "--nodes", 1, "--save", tmp_path / "win.txt")
    assert (result.returncode, "unknown" in result.stdout) == (0, True)
    assert not (tmp_path / "win.txt").exists()


def test_review_names_the_cause_and_numbers_the_move_one_way(run):
    record = LOSSES / "direction.txt"
    assert printed_json(run("review", record, "--json", "--seconds", 60))["cause"] == "direction"
    printed = " ".join(run("review", record, "--seconds", 60).stdout.split())
    for words in ("Move 9 lost", "wrong direction", "as move 9.", "v a big drop"):
        assert words in printed


def test_review_of_a_won_game(run):
    found = printed_json(run("review", WINS / "fort.txt", "--json"))
    assert (found["last_winnable"], found["first_unwinnable"]) == (
        won_game("fort").move_count,
        None,
    )


def test_stats_show_what_the_page_shows(run, start_server):
    assert "not played" in run("stats").stdout
    server, win = start_server(), won_game("very-well")
    server.play(server.deal(win.id, win.deal_number), *win.moves)
    figures = printed_json(run("stats", "--json"))
    assert (figures["very-well"]["won"], figures["fort"]["played"]) == (1, 0)
    assert figures["very-well"].items() <= server.figures("very-well").items()
    assert str(win.move_count) in run("stats").stdout


def test_the_history_lists_each_game_with_its_record_the_newest_first(run, start_server):
    assert printed_json(run("history", "--json")) == []
    server, win = start_server(), won_game("very-well")
    server.win(win)
    server.play(server.deal("braid", 10**20, redeals=1), "draw")
    server.deal("fort")
    newer, older = printed_json(run("history", "--json"))
    assert (newer["game"], newer["deal"], newer["won"]) == ("braid", str(10**20), False)
    assert Game.from_record(newer["record"]).options == {"redeals": 1}
    assert (older["won"], older["record"]) == (True, win.to_record())
    assert f"deal {win.deal_number}: won" in run("history").stdout.splitlines()[1]


def test_stats_count_wins_with_help(run, start_server):
    server, win = start_server(), won_game("fort")
    table = server.deal(win.id, win.deal_number)
    server.on(table, "hint")
    server.play(table, *win.moves)
    *_, headings, row = run("stats").stdout.splitlines()
    assert list(zip(headings.split(), row.split(), strict=True))[1:6] == [
        *(("played", "1"), ("won", "1"), ("aided", "0"), ("help", "1"), ("undo", "0"))
    ]


def test_play_opens_the_browser_on_the_deal(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with subprocess.Popen(
        [sys.executable, "-m", "backbone", "play", "Plait", "7", "--port", "0"],
        env={**os.environ, "BROWSER": str(browser)},
    ) as process:
        try:
            address = serving.until(lambda: opened.exists() and opened.read_text())
        finally:
            process.kill()
    assert address.endswith("/?game=braid&deal=7\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("show briad 1", "did you mean braid"),
        ("show braid", "Give a deal number"),
        ("show braid 0", "not a deal number"),
        ("show missing.txt", "Can't read missing.txt"),
        ("show braid 1 --set decks", "name=value"),
        ("show - --set decks=3", "can't change a record"),
        ("review -", "Line 1"),
        ("solve braid 1 --seconds nan", "above zero"),
        ("play braid x", "not a deal number"),
        ("play --port 70000", "--port"),
        ("show Backbone* 1", "no game called"),
        ("rules Backbone +", "unexpected extra argument"),
        ("shwo", "No such command"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, words, cause):
    result = run(*words.split(), stdin="")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_hint_lists_the_tables_chances_beside_memorys(run):
    game = backbone.Game.deal("well", 1)
    move, recalled = backbone.analyse(game)[0]
    by_table = dict(backbone.analyse(game, memory=False))[move]
    rows = [line.split()[:3] for line in run("hint", "well", 1).stdout.splitlines()]
    first = rows[rows.index(["table", "memory"]) + 1]
    assert first == [f"{by_table:.0%}", f"{recalled:.0%}", str(move)]
