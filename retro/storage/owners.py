"""Which cartridge a folder of saves and slots belongs to.

Two games may well both be a game.py called Snake, and one game may be moved or edited. So cartridges.json notes where
each folder's cartridge was last seen, and what its code was like.
"""

import contextlib
import hashlib
import itertools
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from retro.storage.disk import storable_name
from retro.storage.documents import Document, SaveError
from retro.storage.folder_store import FolderStore

_SAMPLED_LINES = 32


@dataclass(frozen=True)
class Identity:
    home: str = ""
    """The path of a FILE.py, or the package of an installed cartridge."""
    digest: str = ""
    """Of a FILE.py and its neighbours, whatever their line ends."""
    sample: tuple[int, ...] = ()
    """The lowest checksums of their lines, most of which an edit leaves as they are."""

    @classmethod
    def of_file(cls, path: Path, lines: Sequence[bytes]) -> "Identity":
        sample = sorted({zlib.crc32(line.strip()) for line in lines})[:_SAMPLED_LINES]
        return cls(str(path.resolve()), hashlib.sha256(b"\n".join(lines)).hexdigest(), tuple(sample))

    @property
    def is_gone(self) -> bool:
        return bool(self.digest) and not Path(self.home).exists()

    def resembles(self, other: "Identity") -> bool:
        return 3 * len({*self.sample} & {*other.sample}) > 2 * len(self.sample)


_OWNERS = Document[dict[str, Identity]]("cartridges", type=dict[str, Identity])


def plain_name(folder_name: str) -> str:
    """Without the number that tells namesakes apart, which may differ on another computer."""
    return folder_name.partition("+")[0]


class Owner:
    """`name` is that of the cartridge's folders. One that nobody is noted for, as release 1.1 left them, is its own."""

    def __init__(self, data_folder: Path, title: str, identity: Identity, notify: Callable[[str], None]) -> None:
        self._data_folder, self._identity, self._store = data_folder, identity, FolderStore(data_folder, notify)
        self._known = _OWNERS.unwrap(self._store.read(_OWNERS)) or {}
        self.name = self._find(storable_name(re.sub(r"[^\w-]", "_", title.lower())[:100]))

    def note(self) -> None:
        """Writes down whose its folders are, once it has any. A copy leaves them noted as the original's."""
        known, identity = self._known.get(self.name), self._identity
        is_copy = known and known.home != identity.home and not known.is_gone
        has_files = any((self._data_folder / kind / self.name).exists() for kind in ("saves", "slots"))
        if has_files and known != identity and not is_copy:
            self._known[self.name] = identity
            with contextlib.suppress(SaveError):  # its saves fail too, and say so
                self._store.update(
                    _OWNERS, lambda old: _OWNERS.wrap((_OWNERS.unwrap(old) or {}) | {self.name: identity})
                )

    def _find(self, plain: str) -> str:
        ours, known = self._identity, self._known
        namesakes = [name for name in known if plain_name(name) == plain]
        numbered = itertools.chain([plain], (f"{plain}+{number}" for number in itertools.count(2)))
        same_place = (name for name in namesakes if known[name].home == ours.home)
        same_code = (name for name in known if ours.digest and known[name].digest == ours.digest)
        copied_or_moved = (name for name in same_code if name in namesakes or known[name].is_gone)
        moved_and_edited = (name for name in namesakes if known[name].is_gone and known[name].resembles(ours))
        free = (name for name in numbered if name not in known)
        return next(itertools.chain(same_place, copied_or_moved, moved_and_edited, free))
