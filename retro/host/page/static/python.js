// Downloading Pyodide and the game, and starting Python.

import { unpack } from "./unpack.js";

const WEBASSEMBLY = "application/wasm";

// `bytes` is the size of the three large files together.
export async function startPython({ runtime, bytes, lock }, devices) {
  const progress = document.getElementById("progress"), home = new URL(`${runtime}/`, location).href;
  const count = (received) => { progress.value += 0.9 * received / bytes; };
  const [wasm, boot, pack] = window.downloads.map((download) => counted(download, count));
  const packed = pack.then((response) => response.arrayBuffer());
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(home + name)));
  const [[{ loadPyodide }, { default: createPyodideModule }], code, library] =
    await Promise.all([scripts, wasm.then(asWebAssembly), boot.then(inflated), pack]);

  // Pyodide would fetch those two by itself, and only warns if it cannot compile. So it is given them, and watched.
  const { instantiateStreaming } = WebAssembly, realFetch = window.fetch;
  window.fetch = async (address) => (String(address).endsWith(".wasm") ? code : library);
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch((error) => {
      reject(new Error(`This browser could not start the game. It may be too old (${error.message}).`));
      throw error;
    });
  });
  try {
    const python = await Promise.race([failure, loadPyodide({
      indexURL: home,
      packageBaseUrl: home,
      lockFileContents: lock,
      createPyodideModule,
      env: { XDG_DATA_HOME: "/" },
      stderr: devices.complain,
    })]);
    python.registerJsModule("page_devices", devices);
    unpack(python, new Uint8Array(await packed), new URL(".", location).pathname);
    return python;
  } finally {
    window.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function counted({ address, request }, count) {
  const response = await request;
  if (!response?.ok) throw new Error(`${address.split("/").pop()} could not be downloaded.`);
  const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
  response.clone().body.pipeTo(counter).catch(console.warn);
  return response;
}

// A browser insists on the type, which not every server knows. It keeps the compiled code only of a real response.
function asWebAssembly(response) {
  if (response.headers.get("Content-Type") === WEBASSEMBLY) return response;
  return new Response(response.body, { headers: { "Content-Type": WEBASSEMBLY } });
}

async function inflated(response) {
  return new Response(await new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}
