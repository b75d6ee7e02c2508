// Puts the console, its libraries and the game where Python finds them. The exporter's rehearsal does this too.

const UNPACK = `
import marshal, os, site, sys, zlib
from compression import zstd

def unpack(pack, address):
    pack, (folder,) = pack.to_bytes(), site.getsitepackages()
    folder = "/" + folder.lstrip("/")
    files = marshal.loads((zstd if pack.startswith(b"\\x28\\xb5") else zlib).decompress(pack))
    for inner in {os.path.dirname(name) for name in files}:
        os.makedirs(f"{folder}/{inner}", exist_ok=True)
    for name, data in files.items():
        with open(f"{folder}/{name}", "wb", 0) as file:
            file.write(data)
    # Pyodide's own archive may hold only the modules that it starts with. The rest of their packages are here.
    for name, module in list(sys.modules.items()):
        if isinstance(getattr(module, "__dict__", {}).get("__path__"), list):
            module.__path__.append(f"{folder}/{name.replace('.', '/')}")
    sys.path[:] = [sys.path[1], folder]
    sys.dont_write_bytecode = True
    # A FILE.py's saves go by where it lies. Pages on one host share their storage, so each has a place of its own.
    if os.path.exists(f"{folder}/cartridge"):
        os.renames(f"{folder}/cartridge", place := f"/pages/{zlib.crc32(address.encode())}")
        os.symlink(place, f"{folder}/cartridge")

unpack
`;

export function unpack(python, pack, address = "") {
  python.runPython(UNPACK)(pack, address);
}
