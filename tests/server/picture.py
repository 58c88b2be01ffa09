"""Take docs/explorer.png again: `.venv-explorer/bin/python -m tests.server.picture [FAMILY_ID]`."""

import io
import sys
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image

import awm_envs
from tests.server.browser import call, chromium, finish, start_task
from tests.server.running import running, url_of

PICTURE = Path(__file__).parents[2] / "docs" / "explorer.png"


def with_palette(image):
    """The image in 256 colours, for a smaller file. Pillow's own mapping would tint the flat areas."""
    packed, places, counts = np.unique(
        np.asarray(image) @ [1 << 16, 1 << 8, 1], return_inverse=True, return_counts=True
    )
    colours = packed[:, None] >> [16, 8, 0] & 255
    spread = np.reshape(image.quantize(160, Image.Quantize.MAXCOVERAGE).getpalette()[:480], (-1, 3))
    palette = np.vstack([colours[np.argsort(-counts)[:96]], spread])
    nearest = ((colours[:, None] - palette) ** 2).sum(axis=2).argmin(axis=1).astype(np.uint8)
    result = Image.fromarray(nearest[places].reshape(image.height, image.width))
    result.putpalette(palette.astype(np.uint8).tobytes())
    return result


def main(env_id="awm/BikeShare.ride_now-v0"):
    task = next(task for seed in count() if not (task := awm_envs.draw_task(env_id, seed)).refusal)
    with running() as http, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 790}, device_scale_factor=2)
        page.goto(f"{url_of(http)}/#world={task.world_id}")
        start_task(page, task)
        for name, arguments in task.calls:
            call(page, name, arguments)
        assert "Success" in finish(page).inner_text()
        page.mouse.move(0, 0)
        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    with_palette(image).save(PICTURE, optimize=True)
    print(f"{PICTURE}: {PICTURE.stat().st_size / 1000:.0f} KB")


if __name__ == "__main__":
    main(*sys.argv[1:])
