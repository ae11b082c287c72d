"""backbone play"""

import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated
from urllib.parse import urlencode

import typer

from backbone.cli.common import BadInput, DealNumber, RuleOptions, err, rule_options
from backbone.engine import find_variant
from backbone.engine.deals import deal_number
from backbone.store import Database, data_folder
from backbone.store.settings import lan_token, reset_lan_token
from backbone.web.addresses import lan_hosts, listen


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="Default: the last one played.")
    ] = None,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8642, or a free one.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let a phone or tablet join.")] = False,
    reset_token: Annotated[
        bool, typer.Option("--reset-token", help="Shut out the devices that have joined.")
    ] = False,
) -> None:
    """Serve the table and open it in your browser."""
    query = _link(game, deal, rule_options(settings))
    try:
        listener = listen(port, lan)
    except OSError as error:
        raise BadInput(f"Can't use port {port} ({error.strerror}): choose another.") from None
    port = listener.getsockname()[1]
    with suppress(KeyboardInterrupt), closing(Database.open_or_borrow(data_folder())) as database:
        if database.notice:
            err.print(database.notice, style="yellow", soft_wrap=True)
        if reset_token:
            reset_lan_token(database)
        if lan:
            query["token"] = lan_token(database)
        address = f"http://127.0.0.1:{port}/" + (f"?{urlencode(query)}" if query else "")
        print(f"Backbone is at {address}", flush=True)
        lan_address = _invite(port, query["token"]) if lan else None
        err.print(
            "Press Ctrl-C to stop." + " Every move is saved as you play." * bool(database.path)
        )
        if not no_browser:
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
        from backbone.web.server import serve  # slow to import: the browser starts meanwhile

        serve(database, listener, lan_address)


def _link(game: str | None, deal: str | None, options: dict[str, str]) -> dict[str, str]:
    """The page's parameters, checked here so that a mistake is reported in the terminal."""
    if game is None and not options:
        return {}
    variant = find_variant(game or "backbone")
    variant.rules(options)
    return {"game": variant.id, **({} if deal is None else {"deal": deal_number(deal)}), **options}


def _invite(port: int | None, token: str) -> str:
    """Show other devices how to join. Returns the address that they most likely can reach."""
    import segno

    addresses = [f"http://{host}:{port}/" for host in lan_hosts() or ["127.0.0.1"]]
    links = [f"{address}?token={token}" for address in addresses]
    print("Scan this with a phone or tablet on the same network:")
    segno.make(links[0]).terminal(compact=True, border=2)
    print("\n".join(f"or open {link}" for link in links), flush=True)
    return addresses[0]


def _open_browser(address: str) -> None:
    # A text-mode browser would take over the terminal, and can't show the table.
    text_browsers = ("www-browser", "links", "elinks", "lynx", "w3m")
    try:
        browser = webbrowser.get()
        opened = getattr(browser, "name", "") not in text_browsers and browser.open(address)
    except webbrowser.Error:
        opened = False
    if not opened:
        err.print("No browser could be opened: go to the address above.")
