"""A survey resumes from its file however that was cut short or saved, and harms no other file."""

import csv
import io
import re

import pytest

from backbone.survey import SurveyError, survey
from tests.support.survey.surveying import (
    GAME,
    NODES,
    deals_run,
    expected_rows,
    read_rows,
    verdicts,
)

DEALS = range(990, 1010)
LONG_DEALS = range(10**20 - 4, 10**20 + 1)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The bytes of a survey of short and long deal numbers."""
    path = tmp_path_factory.mktemp("survey") / "rows.csv"
    for deals in (DEALS, LONG_DEALS):
        deals_run(deals, path)
    assert verdicts(path) == expected_rows([*DEALS, *LONG_DEALS])
    return path.read_bytes()


@pytest.fixture
def out(tmp_path, finished):
    (tmp_path / "rows.csv").write_bytes(finished)
    return tmp_path / "rows.csv"


def resaved(data, encoding="utf-8", cell=str, order=list, **dialect):
    header, *rows = csv.reader(io.StringIO(data.decode()))
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *(map(cell, row) for row in order(rows))])
    return text.getvalue().encode(encoding)


def numbers_as(form):
    return lambda text: form(int(text)) if text.isdigit() else text


SPREADSHEETS = {
    "mark and CRLF": {"encoding": "utf-8-sig"},
    "semicolons": {"delimiter": ";", "encoding": "cp1252"},
    "quoted": {"quoting": csv.QUOTE_ALL},
    "tabs in UTF-16": {"delimiter": "\t", "encoding": "utf-16"},
    "bare CR": {"lineterminator": "\r"},
    "sorted": {"order": lambda rows: sorted(rows, key=lambda row: row[1])},
    "scientific": {"cell": numbers_as(lambda n: f"{n:.5E}" if n > 10**11 else n)},
    "15 digits": {"cell": numbers_as(lambda n: int(float(f"{n:.14e}")))},
    "thousands": {"cell": numbers_as(lambda n: f"{n:,}")},
    "decimal commas": {"delimiter": ";", "cell": numbers_as(lambda n: f"{n},00")},
}


@pytest.mark.parametrize("style", SPREADSHEETS)
def test_a_resaved_file_loses_nothing(out, finished, style):
    out.write_bytes(resaved(finished, **SPREADSHEETS[style]))
    assert out.read_bytes() != finished
    assert deals_run(DEALS, out) == deals_run(LONG_DEALS, out) == 0
    assert sorted(out.read_bytes().splitlines()) == sorted(finished.splitlines())


def test_new_rows_join_a_resaved_file_and_its_added_column(out, finished):
    header, first, *rest = resaved(finished, delimiter=";").splitlines()
    out.write_bytes(
        b"\r\n".join([b"note;" + header, b'"a; b";' + first, *(b";" + r for r in rest)])
    )
    assert deals_run(range(985, 1010), out) == 5
    assert verdicts(out) == expected_rows([*range(985, 1010), *LONG_DEALS])
    assert [row["note"] for row in read_rows(out) if row["note"]] == ["a; b"]


@pytest.mark.parametrize("style", ["semicolons", "mark and CRLF", "tabs in UTF-16", "bare CR"])
@pytest.mark.parametrize("title", ["Zöpfe für Oma", '5" of deal nodes: "won"\n\n2027\n'])
def test_a_title_is_kept(out, finished, style, title):
    dialect = SPREADSHEETS[style]
    encoding, padding = dialect.get("encoding", "utf-8"), dialect.get("delimiter", ",") * 10
    above = "".join(f"{line}{padding}\r\n" for line in title.split("\n"))
    out.write_bytes((above + resaved(finished, **dialect).decode(encoding)).encode(encoding))
    assert deals_run(DEALS, out) == 0
    kept = f"{title}\n".encode("cp1252" if encoding == "cp1252" else "utf-8")
    assert out.read_bytes() == kept + finished


def test_a_title_is_kept_through_new_rows_and_retries(out, finished):
    out.write_bytes(b"My survey\n" + finished)
    assert deals_run(range(988, 1010), out, nodes=5000) > 2
    title, _, rows = out.read_bytes().partition(b"\n")
    out.write_bytes(rows)
    assert title == b"My survey"
    assert verdicts(out) == expected_rows(range(988, 1010), 5000) + expected_rows(LONG_DEALS)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp1251"])
def test_notes_keep_their_bytes_in_a_long_file(out, finished, encoding):
    note = ("Ёж" if encoding == "cp1251" else "äß") * 1000
    for padding in ("", "x"):  # with one of these, the sample ends inside a character
        text = with_column(finished, "note" + padding, lambda deal: note).decode()
        out.write_bytes(text.encode(encoding))
        assert deals_run(DEALS, out) == 0
        assert out.read_bytes().count(note.encode(encoding)) == len(DEALS) + len(LONG_DEALS)


def test_a_file_from_before_the_score_column_resumes(out):
    old = (
        "deal,verdict,nodes,microseconds,budget,game,rules,long_deal,error,player{}\n"
        "990,winnable,77,1500,nodes=500,long-braid,decks=2 braid=24 redeals=2,,,solver{}\n"
    )
    for column, note in (("", ""), (",Score", ",very good")):
        out.write_text(old.format(column, note))
        assert deals_run(range(990, 1000), out) == 9
        first, *rest = read_rows(out)
        assert (first["nodes"], first["score"]) == ("77", note[1:])
        scores = {(row["verdict"] == "winnable", row["score"]) for row in rest}
        assert scores == {(True, "104"), (False, "")}


def test_a_row_torn_at_any_byte_is_dropped(out, finished):
    whole = finished[: finished.rindex(b"\n", 0, -1) + 1]
    for end in range(len(whole), len(finished) - 1):
        out.write_bytes(finished[:end])
        assert deals_run(DEALS, out) == 0
        assert out.read_bytes() == whole


@pytest.mark.parametrize("kept", [20, 400])
def test_a_torn_header_or_row_is_done_again(out, finished, kept):
    out.write_bytes(finished[:kept])
    assert deals_run(DEALS, out) == len(DEALS) - len(finished[: kept + 1].split(b"\n")[1:-1])
    assert verdicts(out) == expected_rows(DEALS)


def test_two_files_joined_end_to_end_are_merged(out, finished):
    out.write_bytes(finished * 2)
    assert deals_run(DEALS, out) == 0
    assert out.read_bytes() == finished


def with_column(data, name, note):
    """The file with a column in front, in which `note` is given each deal."""
    header, *rows = data.decode().splitlines()
    rows = [f"{note(int(row.split(',')[0]))},{row}" for row in rows]
    return "\n".join([f"{name},{header}", *rows, ""]).encode()


def test_a_dropped_repeat_leaves_its_notes(out, finished):
    first = with_column(finished, "note", lambda deal: {990: "a", 991: "same"}.get(deal, ""))
    notes = {990: "b", 991: "same", 992: "deal"}
    second = with_column(finished, "note", lambda deal: notes.get(deal, ""))
    out.write_bytes(first.replace(b",winnable", b",unknown") + second)
    assert deals_run(DEALS, out) == 0
    assert verdicts(out) == expected_rows([*DEALS, *LONG_DEALS])
    kept = {int(row["deal"]): row["note"] for row in read_rows(out) if row["note"]}
    assert kept == {990: "a; b", 991: "same", 992: "deal"}


@pytest.mark.parametrize("style", ["semicolons", "mark and CRLF", "thousands"])
def test_joined_files_may_differ_in_their_columns(out, finished, style):
    header, *rows = finished.splitlines(keepends=True)
    first = with_column(b"".join([header, *rows[:10]]), "mine", lambda deal: f"m{deal}")
    second = with_column(b"".join([header, *rows[8:]]), "yours", lambda deal: f"y{deal}")
    mirrored = b"\n".join(b",".join(line.split(b",")[::-1]) for line in second.splitlines())
    out.write_bytes(first + resaved(mirrored, **SPREADSHEETS[style]))
    assert deals_run(DEALS, out) == 0
    assert verdicts(out) == expected_rows([*DEALS, *LONG_DEALS])
    for at, row in enumerate(read_rows(out)):
        deal = row["deal"]
        assert (row["mine"], row["yours"]) == (f"m{deal}" * (at < 10), f"y{deal}" * (at >= 8))


@pytest.mark.parametrize("cut", [2, 8, 24, 45, -3])
def test_a_torn_row_is_known_after_a_spreadsheet_padded_and_moved_it(out, finished, cut):
    header, first, *rest = finished.splitlines()
    torn = first[:cut] + b"," * (header.count(b",") - first[:cut].count(b","))
    out.write_bytes(b"\r\n".join([header, torn, *rest, b""]))
    assert deals_run(DEALS, out) == 1
    assert verdicts(out) == expected_rows([*DEALS, *LONG_DEALS])


def test_only_the_deals_asked_for_are_counted(out):
    assert survey(GAME, "995-1001", nodes=NODES, out=out).deals == 7


def test_the_same_rules_under_another_name_resume(out):
    assert deals_run(DEALS, out, game="braid", options={"braid": 24}) == 0


@pytest.mark.parametrize(
    "other", [{"game": "braid"}, {"options": {"redeals": 1}}, {"player": "fair"}], ids=str
)
def test_rules_and_players_are_never_mixed(out, finished, other):
    with pytest.raises(SurveyError, match=r"line 2: .* can't mix"):
        deals_run(range(1, 5), out, **other)
    assert out.read_bytes() == finished


DAMAGE = {
    "is not a survey": lambda data: b"Dear Ann,\n",
    "save it as CSV in UTF-8": lambda data: data.decode().encode("utf-16-le"),
    "line 1: This result is above the header": lambda data: b"\n".join(sorted(data.splitlines())),
    "no verdict column": lambda data: data.replace(b"verdict", b"result"),
    "The verdict": lambda data: data.replace(b",winnable", b",maybe"),
    "delete both": lambda data: data + data.replace(b",winnable", b",unwinnable"),
    "rounded": lambda data: data.replace(b"#%d" % 10**20, b""),
    "disagree": lambda data: data.replace(b"#%d" % 10**20, b"#5000000000"),
    "6 deals so far": lambda data: data + b"6 deals so far\n",
    "7 deals so far": lambda data: data + b"7 deals so far",
    "line 27: This row doesn't give its rules": lambda data: data + b"25,,,90210\n",
    "line 2: This row doesn't give its player": lambda data: data.replace(b"solver", b""),
    "give its player": lambda data: data.removesuffix(b"solver\n") + b"\n",
    "line 3: This row doesn't give its rules": lambda data: re.sub(b",long-braid.*", b"", data),
    "The budget": lambda data: data.replace(b"nodes=", b"knots="),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_file_that_makes_no_sense_is_left_alone(out, finished, cause):
    out.write_bytes(damaged := DAMAGE[cause](finished))
    with pytest.raises(SurveyError, match=cause):
        deals_run(DEALS, out)
    assert out.read_bytes() == damaged
    assert list(out.parent.iterdir()) == [out]


def test_a_misspelt_folder_is_not_made(tmp_path):
    with pytest.raises(SurveyError, match="No such file"):
        deals_run(DEALS, tmp_path / "absent" / "rows.csv")
    assert not list(tmp_path.iterdir())


def test_a_second_survey_is_kept_out_and_a_save_from_elsewhere_is_not_overwritten(out, finished):
    saved = resaved(finished)

    def meddle(done, total):
        with pytest.raises(SurveyError, match="Another survey"):
            deals_run(DEALS, out)
        out.write_bytes(saved)

    with pytest.raises(SurveyError, match="Another program changed"):
        survey(GAME, "1-5", nodes=NODES, out=out, jobs=1, progress=meddle)
    assert out.read_bytes() == saved
