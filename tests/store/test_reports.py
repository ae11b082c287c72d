"""Reports as facts, the moves that count in them, and the progress that is read from them."""

import gzip
from random import Random

import pytest

from backbone.coach.report.assessment import Assessment, Breach, KeyChoice
from backbone.store import Help, entries, fresh_starts, log, reports, trends
from backbone.store.facts import HELP, REPORT, Event, Timestamp
from backbone.store.helped_moves import helped_moves
from tests.store.devices import LINE, WIN
from tools.harness.long_history import backup_of


def judge(device, table, accuracy, choices=50, key_choices=(), **breaches):
    breaches = {maxim: Breach(moves, moves) for maxim, moves in breaches.items()}
    device.world.device, entry = device, device.service.games.get(table["id"]).entry
    with device.service.database.transaction(write=True) as connection:
        report = Assessment(accuracy, choices, 0, key_choices, breaches)
        reports.add(connection, entry.line_key, report)
        entries.refresh(connection, entry.attempt)


def lose(device, deal, **details):
    return device.play(device.deal("fort", deal), "draw", **details)


def read(device, function=trends.trends):
    return function(device.service.database, "fort", "")


def helped(device, table):
    return helped_moves(device.service.database, device.service.games.get(table["id"]))


def test_every_step_of_a_guide_is_a_move_with_help(device):
    table = device("start_guided", game="braid")["table"]
    while move := table["guided"]["move"]:
        table = device.play(table, move)
    assert helped(device, table) == [*range(table["move_count"])]


def test_reports_merge_in_any_order_and_the_earlier_of_two_holds(device, new_device):
    tablet = new_device()
    first, second = lose(device, 2), lose(device, 3)
    tablet.restore(device.back_up())
    judge(device, first, 40)
    for game in tablet.history():
        judge(tablet, game, 70)
    files, phone = [tablet.back_up(), device.back_up()], new_device()
    for each in (device, tablet, phone):
        told = [each.restore(file) for file in (*files, *files)]
        assert [game["accuracy"] for game in each.history()] == [70, 40]
        assert not any(it["updated"] for it in told)
        assert read(each) == read(device)
        each.assert_cache_is_sound()
    device.play(second, "draw")
    assert device.history()[0]["accuracy"] is None
    device.assert_cache_is_sound()


@pytest.mark.parametrize("data", ["", "{}", '{"accuracy": 101}', "[" * 5000])
def test_a_damaged_report_is_worked_out_again(device, data):
    table = device.win()
    entry = device.service.games.get(table["id"]).entry
    with device.service.database.transaction(write=True) as connection:
        log.add_event(connection, Event(REPORT, entry.line_key, Timestamp(0, 0), data))
        entries.refresh(connection, entry.attempt)
    assert read(device, trends.unjudged) == [table["id"]]
    judge(device, table, 80)
    assert (read(device, trends.unjudged), read(device).trend.now) == ([], 80)


def test_a_hint_covers_its_own_moves_until_a_card_is_turned(device):
    start = next(at for at in range(9, 99) if "-" in LINE[at] and LINE[at + 1] == "draw")
    table = device.play(device.deal("fort", WIN.deal_number), *LINE[:start])
    device.help(table, Help.HINT)
    table = device.play(table, *LINE[start : start + 6])
    assert helped(device, table) == [start, start + 1]
    again = device.play(device.deal("fort", WIN.deal_number), *LINE[: start + 6])
    assert helped(device, again) == [start, start + 1]


def test_help_after_a_move_leaves_it_counted_until_it_is_made_again(device):
    table = device.play(device.deal("fort", 2), "draw", "draw")
    saved = device.service.games.get(table["id"])
    device.service.games.give_help(saved, Help.HINT, saved.game.positions[1])
    table = device.play(table, "draw")
    assert helped(device, table) == []
    table = device.play(device.act(device.act(table, "undo"), "undo"), "draw", "draw")
    assert helped(device, table) == [1]


@pytest.mark.parametrize("kind", ["shown win", "verdicts", "earlier release"])
def test_some_help_covers_every_later_move(device, kind):
    table = device.play(device.deal("fort", 2), "draw", "draw")
    if kind == "earlier release":
        with device.service.database.transaction(write=True) as connection:
            cards = device.service.games.get(table["id"]).cards
            log.add_event(connection, Event(HELP, cards, log.now(connection), "1"))
    else:
        device.choose(outlook=kind == "verdicts")
        device.help(table, Help.OUTLOOK if kind == "verdicts" else Help.SHOWN_LINE)
    assert helped(device, device.play(table, "draw", "draw")) == [2, 3]


def test_moves_that_were_taken_over_count_only_where_they_were_made(device):
    imported = device.load(WIN.up_to(4))
    assert helped(device, imported) == []
    assert helped(device, device.play(imported, *LINE[4:6])) == [0, 1, 2, 3]


def test_progress_has_the_games_that_are_over_or_judged(device):
    judge(device, device.win(seconds=100), 90)
    judge(device, lose(device, 2, seconds=20), 12, choices=3)
    older, last = lose(device, 3, seconds=30), lose(device, 4)
    assert read(device, trends.unjudged) == [older["id"]]
    found = read(device)
    assert [(it.won, it.accuracy) for it in found.charts[0]] == [(1, 90), (0, None), (0, None)]
    assert (found.average_seconds, found.average_win_seconds) == (50, 100)
    judge(device, last, 30, choices=1, key_choices=(KeyChoice(0, False, "draw", (0.9, 0)),))
    assert read(device).levels == [trends.LevelResults("any", 4, 1, 60)]


def test_results_are_told_apart_by_difficulty(device):
    for level in ("hard", "easy", "hard", "any"):
        device.play(device("deal", game="fort", level=level)["table"], "draw")
    assert [(it.level, it.played) for it in read(device).levels] == [("easy", 1), ("hard", 2)]


def test_every_chart_shares_out_its_games(device):
    device.restore(backup_of([WIN, WIN.up_to(2), WIN.up_to(3), WIN], 100))
    charts = read(device).charts
    assert [sum(it.played for it in chart) for chart in charts] == [12, 60, 100]
    assert [sum(it.won for it in chart) for chart in charts] == [6, 30, 50]
    assert {len(chart) for chart in charts} == {12}


def test_the_commonest_mistakes_come_first(device):
    judge(device, lose(device, 2), 50, rare=1, common=2)
    judge(device, lose(device, 3), 50, 9, (KeyChoice(0, False, "draw", (0.9, 0)),), common=3)
    faults = [trends.Fault("common", 5, 2), trends.Fault("rare", 1, 1), trends.Fault("", 1, 1)]
    assert read(device, trends.faults) == (faults, 2)


def test_a_trend_needs_enough_games_and_more_than_luck():
    assert trends.trend([10] * 10 + [90] * 9).direction == "unknown"
    chance = Random(1)

    def directions(before, now):
        games = (
            [chance.gauss(mean, 14) for mean in [before] * 20 + [now] * 20] for _ in range(200)
        )
        return [trends.trend(each).direction for each in games]

    assert directions(65, 65).count("steady") >= 196
    assert directions(55, 75).count("up") >= 170
    assert directions(75, 55).count("down") >= 170


def test_starting_afresh_deletes_nothing_and_can_be_undone_on_another_device(device, new_device):
    judge(device, device.win(), 90)
    before, tablet, database = device.everything(), new_device(), device.service.database
    for _ in range(2):
        fresh_starts.start_afresh(database)
    assert (device.everything(), read(device).charts) == ((before[0], []), [])
    lose(device, 2)
    tablet.restore(older := device.back_up())
    assert tablet.marks() == device.marks() == (1, "", 0)
    fresh_starts.undo(tablet.service.database, fresh_starts.started_afresh(database))
    device.restore(tablet.back_up())
    device.restore(older)
    assert tablet.marks() == device.marks() == (2, "W", 1)


def test_a_repeated_undo_leaves_the_fresh_start_before(device):
    database, starts = device.service.database, []
    for _ in range(2):
        device.win()
        fresh_starts.start_afresh(database)
        starts.append(fresh_starts.started_afresh(database))
    for _ in range(2):
        fresh_starts.undo(database, starts[1])
    assert (fresh_starts.started_afresh(database), device.marks()[0]) == (starts[0], 1)


def test_a_game_of_an_unknown_name_is_kept_but_not_called_added(device, new_device):
    device.play(device.deal("braid", 2), "draw")
    lose(device, 2)
    file = gzip.decompress(device.back_up()).replace(b'"game":"fort"', b'"game":"tower"')
    tablet = new_device()
    told = tablet.restore(file)
    assert told["added"] == len(tablet.history()) == 1
    assert "1 game can't be shown, as this version of Backbone has no “tower”" in told["summary"][1]
    assert tablet("open_link")["table"]["game"] == "braid"
    assert b'"game":"tower"' in gzip.decompress(tablet.back_up())
