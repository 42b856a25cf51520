import io
from base64 import b64decode

import numpy as np
from PIL import Image

from hivewalk.publish.pictures import picture_bundle


def test_a_notebook_picture_of_few_colours_keeps_every_pixel():
    random = np.random.default_rng(0)
    pixels = random.integers(256, size=(100, 3), dtype=np.uint8)[random.integers(100, size=(30, 20))].repeat(3, axis=1)
    bundle, _ = picture_bundle(Image.fromarray(pixels), "Noise.")
    shown = Image.open(io.BytesIO(b64decode(bundle["image/png"])))
    assert shown.mode == "P" and np.array_equal(shown.convert("RGB"), pixels)
