// The page: it starts the console's own command line in Pyodide, and gives it the devices and the time.

import { Input } from "./input.js";
import { startPython } from "./python.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Turns } from "./turns.js";

const LOG = "/tmp/log.jsonl";
const SHORT_WAIT_SECONDS = 0.025; // less than this means "at the next frame"
const element = (id) => document.getElementById(id);
const settings = JSON.parse(document.body.dataset.settings);
const query = new URLSearchParams(location.search);
const canvas = element("screen"), turns = new Turns();

let page, input; // Python's Page, from when it runs until it ends
let nextStep = 0, complaint = "";

// Every call into Python after the start. Whatever it brings may need an answer at once.
function tell(receiver, method, ...given) {
  nextStep = 0;
  attempt(() => receiver[method](...given));
}

function attempt(work) {
  try {
    if (page) work();
  } catch (error) {
    stop(error);
  }
}

function stop(error) {
  page = undefined;
  console.error(error);
  fail(String(error.message ?? error).trim().split("\n").pop());
}

function attach(proxy, rate) {
  page = proxy.copy();
  const own = page, keys = page.input, sound = new Sound(rate, (count) => own.mix(count));
  input = new Input((...call) => tell(keys, ...call));
  Object.defineProperty(window.retro, "tick", { get: () => own.tick() });

  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    tell(page, "resize", ...[width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1)));
  };
  resize();
  new ResizeObserver(resize).observe(canvas);
  addEventListener("resize", resize);
  canvas.addEventListener("webglcontextrestored", () => tell(page, "restore"));
  addEventListener("focus", () => tell(page, "set_focus", true));
  addEventListener("blur", () => tell(page, "set_focus", false));
  document.addEventListener("visibilitychange", () => {
    tell(page, "set_visible", !document.hidden);
    if (!document.hidden && document.hasFocus()) tell(page, "set_focus", true);
  });
  addEventListener("pagehide", (event) => event.persisted || tell(page, "close"));

  const frame = async () => {
    if (page && !document.hidden) {
      attempt(() => input.pollGamepads());
      if (performance.now() >= nextStep) await turns.take(() => attempt(step));
      attempt(() => sound.feed());
    }
    if (page) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

function step() {
  const wait = page.step();
  if (wait === undefined) {
    page = undefined;
    element("cover").hidden = true;
    element("again").hidden = false;
    // A game that was quit must not look frozen. A recording's last picture is what was asked for.
    canvas.classList.toggle("off", !query.has("input"));
  }
  nextStep = wait > SHORT_WAIT_SECONDS ? performance.now() + 1000 * (wait - SHORT_WAIT_SECONDS) : 0;
}

function switchFullScreen() {
  const switched = document.fullscreenElement ? document.exitFullscreen() : document.querySelector("main").requestFullscreen?.();
  // With the lock Esc reaches the game, and leaves full screen only when it is held.
  switched?.then(() => navigator.keyboard?.lock(["Escape"])).catch(console.warn);
}

async function commandLine(python) {
  const script = query.get("input");
  const flags = ["mode", "seed"].filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  if (script !== null) {
    if (/[/\\]|^\.*$/.test(script)) throw new Error(`?input= takes the name of a file beside this page, not "${script}".`);
    const response = await fetch(`./${encodeURIComponent(script)}`, { cache: "no-cache" });
    if (!response.ok) throw new Error(`There is no file "${script}" beside this page.`);
    python.FS.mkdirTree("/input");
    python.FS.writeFile(`/input/${script}`, new Uint8Array(await response.arrayBuffer()));
    flags.push(`--input=/input/${script}`);
  }
  return [`--log=${LOG}`, ...flags];
}

function readLog(python) {
  const text = python.FS.analyzePath(LOG).exists ? python.FS.readFile(LOG, { encoding: "utf8" }) : "";
  return text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

async function start() {
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  element("full").hidden = !document.fullscreenEnabled;
  element("full").addEventListener("click", switchFullScreen);
  const python = await startPython(settings, {
    screen: new Screen(canvas),
    attach,
    switchFullScreen,
    fail,
    storage: () => turns.storage(),
    warn(text) {
      Object.assign(element("warning"), { textContent: text, hidden: !text });
    },
    reveal() {
      element("cover").hidden = true;
    },
    showKeys: (keys) => input.showKeys(JSON.parse(keys)),
    showState(isTyping, isMuted) {
      element("type").classList.toggle("wanted", isTyping);
      element("sound").setAttribute("aria-pressed", !isMuted);
    },
    complain(line) {
      // A page has its address in place of a command line, and its own folder in place of /input.
      complaint = line.replace(/^retro: (\/input\/)?/, "").replace(/^argument --(\w+)(.*) \(see .*/, "?$1$2");
      console.warn(line);
    },
  });
  Object.defineProperty(window.retro, "log", { get: () => readLog(python) });
  window.retro.python = python;
  const flags = await commandLine(python);
  if (python.pyimport("retro.cli.standalone").main(settings.cartridge, ...flags)) throw new Error(complaint);
}

if (element("trouble").hidden) start().catch(stop);
