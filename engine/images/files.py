"""Recognise and decode image files."""

import re
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from oarlock.core.errors import InputError
from oarlock.core.lazy import np

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 80_000_000

# Naming the decoders keeps Pillow away from those that start other programs, such as EPS.
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "TIFF", "WEBP", "PPM")
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP"
    rb"|BM.{12}[\x0c-\x7c]\0\0\0|P[1-6]\s+[#\d]",
    re.DOTALL,
)


def is_image(path: Path) -> bool:
    """Judged by the first bytes, so a damaged image still counts as one."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            return _SIGNATURE.match(stream.read(32)) is not None
    except OSError:
        return False


def read_picture(path: Path) -> "Image":
    """The first frame of an image file, upright, in 8-bit RGB."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            # Pillow warns of large images, which are refused here, and of odd metadata.
            warnings.simplefilter("ignore")
            with Image.open(path, formats=_FORMATS) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise Image.DecompressionBombError
                return _to_rgb(ImageOps.exif_transpose(image), path)
    except Image.DecompressionBombError as error:
        message = f"{path} has more than {MAX_PIXELS:,} pixels"
        raise InputError("image.too_large", message, "scale it down or cut it up") from error
    except InputError:
        raise
    except Exception as error:  # Pillow's decoders raise many types on damaged data.
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            "image.unreadable",
            f"cannot read {path} as an image: {reason}",
            "give a complete JPEG, PNG, BMP, GIF, TIFF, WebP or PNM file",
        ) from error


def _to_rgb(image: "Image", path: Path) -> "Image":
    from PIL import Image

    if image.mode.startswith(("I", "F")):
        # Pillow would clip these at 255. OpenCV keeps the high byte.
        values = np.asarray(image)
        if image.mode == "F" or values.min() < 0 or values.max() > 0xFFFF:
            raise InputError(
                "image.unreadable",
                f"{path} holds floating-point, signed or 32-bit samples, which have no set range",
                "scale them as the model expects and give a .npy file",
            )
        image = Image.fromarray((values >> 8).astype(np.uint8))
    # Alpha is dropped rather than blended, as OpenCV's reader does.
    return image.convert("RGB")
