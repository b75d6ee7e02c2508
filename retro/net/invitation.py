"""The one line that a host sends to a friend: which game, where, and the secret that lets them in."""

import base64
import re
import zlib
from typing import Annotated

import msgspec

from retro.errors import InputError
from retro.net.messages import Line, Part, Secret

_FORM = 1
_LONGEST = 4096
# Base 32 comes whole through a chat program, a shell and a double click.
_IN_TEXT = re.compile(r"retro(\d+)_([a-z2-7]+)")


class Invitation(Part, frozen=True):
    cartridge: Line
    """Its name. A guest looks for that only among the installed ones."""
    revision: Annotated[int, msgspec.Meta(ge=0)]
    seed: Annotated[str, msgspec.Meta(pattern=r"^-?\d{1,100}$")]
    """In digits, since a seed may be of any size."""
    game: Secret
    """It outlasts a change of the secret, and a guest's token is made from it."""
    secret: Secret
    address: bytes

    def __str__(self) -> str:
        packed = msgspec.msgpack.encode(self)
        code = base64.b32encode(packed + zlib.crc32(packed).to_bytes(4)).decode().rstrip("=")
        return f"retro{_FORM}_{code.lower()}"

    def with_secret(self, secret: bytes) -> "Invitation":
        return msgspec.structs.replace(self, secret=secret)

    @classmethod
    def in_text(cls, text: str) -> "Invitation":
        """It may have words round it, or have been broken over lines by a mail program."""
        text = text[:_LONGEST].lower()
        found = [match for form in (text, re.sub(r"[\s>]+", "", text)) if (match := _IN_TEXT.search(form))]
        if not found:
            raise InputError(f"that is no invitation: one begins with retro{_FORM}_")
        if found[0][1] != str(_FORM):
            raise InputError("that invitation is from a newer release of retro")
        for match in found:
            try:
                data = base64.b32decode(match[2].upper() + "=" * (-len(match[2]) % 8))
                if zlib.crc32(data[:-4]).to_bytes(4) == data[-4:]:
                    return msgspec.msgpack.decode(data[:-4], type=cls)
            except (ValueError, msgspec.MsgspecError):
                continue
        raise InputError("the invitation is damaged or cut short: copy all of it again")
