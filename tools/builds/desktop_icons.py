"""Draw the icons of `backbone shortcut` from the page's own."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tools import PACKAGE


def main() -> None:
    from tools.harness.page import launch

    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1024, "height": 1024})
        page.goto((PACKAGE / "page" / "icon.svg").as_uri())
        picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    icons = PACKAGE / "cli" / "icons"
    icons.mkdir(exist_ok=True)
    picture.resize((256, 256)).save(icons / "backbone.png", optimize=True)
    picture.save(icons / "backbone.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])
    # A Mac's icons have a margin.
    framed = Image.new("RGBA", picture.size)
    framed.paste(picture.resize((824, 824)), (100, 100))
    sizes = [framed.resize((side, side)).quantize() for side in (32, 64, 128, 256, 512, 1024)]
    framed.save(icons / "backbone.icns", append_images=sizes)


if __name__ == "__main__":
    main()
