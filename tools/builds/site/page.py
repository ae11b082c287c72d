"""Lays out the site.

    index.html, manifest.webmanifest, service-worker.js    the only names that an update reuses
    page-DIGEST/    the served page, with the site's own scripts laid over it
    files/          the large files, each with its digest in its name

So a browser can never get a mix of two versions, and an update downloads only what has changed.
"""

import base64
import hashlib
import json
import posixpath
import re

from backbone.hosts.browser.notices import unstarted_notices
from backbone.wording import page_files
from tools import PACKAGE
from tools.builds.site.folders import Files, inside, read_folder, without
from tools.builds.site.icons import icon
from tools.builds.site.licences import licences

# The browser may put a waiting version to work while the last one's page is loading, whose files
# can then fail to come, as they do if it ends a service worker. So this is in the page itself.
# updates.js later replaces the first handler.
_RELOAD_IF_REPLACED = """
      if (navigator.serviceWorker?.controller) {
        const { folder } = document.currentScript.dataset;
        navigator.serviceWorker.oncontrollerchange = () => location.reload();
        fetch("./").then((it) => it.text()).then((it) => it.includes(folder) || location.reload());
        const isAgain = performance.getEntriesByType("navigation")[0]?.type === "reload";
        const retry = ({ target }) => target.type === "module" && !isAgain && location.reload();
        addEventListener("error", retry, true);
      }
    """
# Safari gives an icon the manifest's address, which can't hold games, or else the page's.
_LINK_MANIFEST = """
      if (!navigator.vendor.startsWith("Apple")) {
        const link = { rel: "manifest", href: "manifest.webmanifest" };
        document.head.append(Object.assign(document.createElement("link"), link));
      }
    """
_FIRST_SCRIPT = _RELOAD_IF_REPLACED + _LINK_MANIFEST
_IMPORT = re.compile(r'^(?:import .*|\}) from "(\..*)";$', flags=re.MULTILINE)
_COLOUR = "#0c3524"


def site_files(bundles: Files) -> Files:
    files: Files = {}

    def keep(name: str, content: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        files[path := f"files/{stem}-{_digest({name: content})}.{suffix}"] = content
        return path

    # Some hosts would uncompress a file named .gz.
    sizes = {name: (keep(f"{name}.bin", data), len(data)) for name, data in bundles.items()}
    icons = {
        (pixels, purpose): keep(f"icon-{pixels}.png", icon(pixels, to_the_edge=purpose != "any"))
        for pixels, purpose in ((192, "any"), (512, "any"), (512, "maskable"), (180, "apple"))
    }
    page = read_folder(PACKAGE / "page") | read_folder(PACKAGE / "hosts/browser/static")
    page = without(["*.d.ts"], page) | inside("languages", page_files())
    page["js/site/built.js"] = _built(sizes).encode()
    page["licences.txt"] = licences()
    folder = f"page-{_digest(page)}"
    modules, apple_icon = _imported(page, "js/main.js", set()), icons.pop((180, "apple"))
    texts = {
        "index.html": _index(page.pop("index.html").decode(), folder, modules, apple_icon),
        "manifest.webmanifest": _manifest(icons),
    }
    files |= inside(folder, page)
    texts["service-worker.js"] = _service_worker(texts, files)
    return files | {name: text.encode() for name, text in texts.items()}


def _digest(files: Files) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]


def _checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _built(sizes: dict[str, tuple[str, int]]) -> str:
    bundles = (
        f'{name}: {{ url: ROOT + "{path}", size: {size} }}' for name, (path, size) in sizes.items()
    )
    return (
        'export const ROOT = new URL("../../../", import.meta.url).href;\n'
        f"export const BUNDLES = {{ {', '.join(bundles)} }};\n"
    )


def _imported(page: Files, module: str, found: set[str]) -> set[str]:
    """Add all that a module imports. A browser that is given the list fetches them at once."""
    for target in _IMPORT.findall(page[module].decode()):
        if (name := posixpath.normpath(f"{module}/../{target}")) not in found:
            found.add(name)
            _imported(page, name, found)
    return found


def _index(served: str, folder: str, modules: set[str], apple_icon: str) -> str:
    preloads = "".join(
        f'<link rel="modulepreload" href="{folder}/{it}" />' for it in sorted(modules)
    )
    page = re.sub(r'(href|src)="/?static/', rf'\1="{folder}/', served)
    # The site needs a newer browser than the served page does, and says so itself.
    page = re.sub(r' *<script src="[^"]*/old-browser.js"></script>\n', "", page)
    policy = (
        f"default-src 'self'; script-src 'self' '{_checksum(_FIRST_SCRIPT.encode())}'; "
        "base-uri 'none'; form-action 'none'"
    )
    first = f"""<meta http-equiv="Content-Security-Policy" content="{policy}" />
    <script data-folder="{folder}">{_FIRST_SCRIPT}</script>
    """
    head = f"""  <meta name="apple-mobile-web-app-status-bar-style" content="black" />
    <meta name="apple-mobile-web-app-capable" content="yes" />
    <meta name="apple-mobile-web-app-title" content="Backbone" />
    <link rel="apple-touch-icon" href="{apple_icon}" />
    <link rel="stylesheet" href="{folder}/css/site.css" />
    {preloads}
  """
    notices = "".join(
        f'<p id="{name}">'
        + "".join(f'<span lang="{code}">{text}</span>' for code, text in texts.items())
        + "</p>"
        for name, texts in unstarted_notices().items()
    )
    for tag, addition in (("<title>", first), ("</head>", head), ("</main>", notices)):
        page = page.replace(tag, addition + tag)
    return page


def _manifest(icons: dict[tuple[int, str], str]) -> str:
    manifest = {
        "name": "Backbone",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "icons": [
            {"src": path, "sizes": f"{pixels}x{pixels}", "type": "image/png", "purpose": purpose}
            for (pixels, purpose), path in icons.items()
        ],
    }
    return json.dumps(manifest, indent=2)


def _service_worker(texts: dict[str, str], files: Files) -> str:
    sums = {name: _checksum(content) for name, content in files.items()}
    script = (PACKAGE / "hosts/browser/offline/service-worker.js").read_text(encoding="utf-8")
    return f"const TEXTS = {json.dumps(texts)};\nconst FILES = {json.dumps(sums)};\n{script}"
