"""Opens the table of a copy that is running, or else becomes that copy."""

import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from urllib.parse import urlencode

from backbone.cli.common import BadInput, alert, tell
from backbone.cli.instances import Instance, running_instances, start_lock
from backbone.cli.interrupts import exit_on_ctrl_c
from backbone.cli.streams import OutputFailed
from backbone.hosts.server.addresses import lan_hosts, listen
from backbone.store import Database, data_folder
from backbone.store.settings import lan_token, reset_lan_token

# One of these would take over the terminal, and can't show the table.
_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


def start(
    query: dict[str, str], port: int | None, *, lan: bool, browser: bool, reset_token: bool
) -> None:
    home, listener = data_folder(), None
    with ExitStack() as stack:
        with start_lock(home):
            others = running_instances(home) if port is None else []
            instance = next((each for each in others if each.lan >= lan and each.answers()), None)
            if not instance:
                listener = _listen(port, lan)
                instance = Instance(home, listener.getsockname()[1], lan)
                stack.enter_context(instance.registered())
        if listener:
            database = Database.open_or_borrow(home)
        else:  # the running copy has the file open, and sees to any damage
            database = Database(home if instance.lan or reset_token else None, repair=False)
        stack.callback(database.close)
        if database.notice:
            tell(database.notice, "yellow")
        if reset_token:
            reset_lan_token(database)
        if instance.lan:
            query = query | {"token": lan_token(database)}
        address = f"http://127.0.0.1:{instance.port}/" + (f"?{urlencode(query)}" if query else "")
        lan_addresses = [f"http://{host}:{instance.port}/" for host in _hosts()] if lan else []
        exit_on_ctrl_c(0)
        with suppress(OutputFailed):  # the browser can still show the table
            print(f"Backbone is at {address}")
            if lan:
                _invite([f"{each}?token={query['token']}" for each in lan_addresses])
            sys.stdout.flush()
        if not listener:
            tell("It was already running. To end it: backbone stop")
            if browser:
                _open_browser(address)
            return
        if others:
            tell(f"The copy on port {others[0].port} can't do this, so here is a second one.")
        tell("Press Ctrl-C to stop." + " Every move is saved as you play." * bool(database.path))
        if browser:
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
        from backbone.hosts.server.server import (
            serve,  # slow to import: the browser starts meanwhile
        )

        serve(database, listener, lan_addresses[0] if lan else None)


def _listen(port: int | None, lan: bool) -> socket.socket:
    try:
        return listen(port, lan)
    except OSError as error:
        raise BadInput(f"Can't use port {port or 0} ({error.strerror}): choose another.") from None


def _hosts() -> list[str]:
    return lan_hosts() or ["127.0.0.1"]


def _invite(links: list[str]) -> None:
    """Show other devices how to join, the likeliest link as a QR code."""
    import segno

    has_blocks = "▀".encode(sys.stdout.encoding, "ignore") != b""
    if has_blocks or sys.stdout.isatty():
        print("Scan this with a phone or tablet on the same network:")
        segno.make(links[0]).terminal(compact=has_blocks, border=2)
    else:
        print("Scan the code in the table's menu with a phone or tablet on the same network,")
    print("\n".join(f"or open {link}" for link in links))


def _open_browser(address: str) -> None:
    try:
        browser = webbrowser.get()
        opened = getattr(browser, "name", "") not in _TEXT_BROWSERS and browser.open(address)
    except webbrowser.Error:
        opened = False
    if not opened:
        alert(f"No browser could be opened. Open yours, and go to {address}")
