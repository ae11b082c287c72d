"""The browser storage that release 1's site wrote opens whole. Never edit the pinned file."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

PINNED = Path(__file__).parents[2] / "store" / "released" / "site-storage.json.gz"
PUT_BACK = """async ({ name, version, latest, blocks }) => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("blocks", { keyPath: "number" });
    store.createIndex("edition", "edition");
    for (const each of blocks) {
      store.put({ ...each, block: Uint8Array.from(atob(each.block), (c) => c.charCodeAt(0)) });
    }
    opening.result.createObjectStore("facts").put(latest, "latest");
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def test_the_releases_storage_opens_whole_and_play_goes_on(table, host):
    released = json.loads(gzip.decompress(PINNED.read_bytes()))
    shown, (page_folder,) = released["shown"], host.folder.glob("page-*")
    table.page.goto(f"{host.url}/{page_folder.name}/licences.txt")
    table.page.evaluate(PUT_BACK, released["storage"])
    opened = table.visit().call("open_link")
    assert opened["table"].items() >= shown["table"].items()
    assert (opened["settings"]["theme"], opened["notice"]) == ("dark", "")
    assert table.call("restore", file=released["backup"])["unchanged"] == len(shown["history"])
    table.play("draw")
    newest, *others = table.visit().call("history")["games"]
    assert (newest["id"], newest["move_count"]) == (shown["table"]["id"], 3)
    for game, then in zip(others, shown["history"][1:], strict=True):
        assert game.items() >= then.items()
    assert table.call("statistics") == shown["statistics"]


def test_a_fact_has_the_browsers_own_time_zone(sit_alone):
    table = sit_alone(timezone_id="Asia/Kolkata").deal("braid", 7)
    (sitting,) = json.loads(gzip.decompress(b64decode(table.call("back_up"))))["sittings"]
    assert sitting["start"]["when"][1] == 5.5 * 3600
