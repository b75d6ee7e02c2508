// Keys, the pointer, touch and gamepads. They go to Python's PageInput as they are.

const BUTTONS = { left: 1, right: 2, middle: 4 }; // their bits in a PointerEvent
const SPARE_TEXT = " "; // so that a phone's Backspace always has something to delete
const element = (id) => document.getElementById(id);

export class Input {
  #send; #pads = new Map();

  // `send(method, ...arguments)` calls Python.
  constructor(send) {
    this.#send = send;
    this.#listenToKeys();
    this.#listenToPointer(element("screen"));
    this.#listenToPhoneKeyboard(element("typed"));
    for (const button of document.querySelectorAll("[data-key]")) {
      button.addEventListener("click", () => this.#tap(button.dataset.key));
    }
    // A click on the bar leaves the keyboard with the game.
    element("bar").addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("touchstart", () => document.body.classList.add("touch"), { passive: true });
  }

  #tap(key) {
    for (const isDown of [true, false]) this.#send("touch_key", key, isDown);
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      const { key, code, shiftKey, altKey, ctrlKey, metaKey, target } = event;
      if (metaKey) return;
      if (event.isComposing || ["Unidentified", "Process", "Dead"].includes(key) || target.closest("nav, #trouble")) return;
      const isShortcut = ctrlKey && !altKey; // AltGr comes as both
      const text = [...key].length === 1 && !isShortcut ? key : "";
      // Ctrl+L and its like stay the browser's, and are the way out of the game for those who have no mouse.
      if (!isShortcut || key.startsWith("Arrow")) event.preventDefault();
      if (!event.repeat) this.#send("key_down", key, code, shiftKey, altKey, text);
    });
    addEventListener("keyup", ({ key, code }) => {
      // macOS tells of no release while Command is down.
      if (key === "Meta") this.#send("release_all");
      else this.#send("key_up", key, code);
    });
  }

  #listenToPointer(canvas) {
    let held = 0;
    const follow = (event) => {
      if (!event.isPrimary) return;
      const box = canvas.getBoundingClientRect();
      const x = (event.clientX - box.left) / box.width * canvas.width;
      const y = (box.bottom - event.clientY) / box.height * canvas.height - 1;
      // A second button comes as a move, so the buttons are compared at every event.
      const changed = held ^ event.buttons, pressed = event.type === "pointermove" && !held ? 0 : changed & event.buttons;
      if (event.type === "pointermove") this.#send("move", x, y);
      for (const [button, bit] of Object.entries(BUTTONS)) {
        if (pressed & bit) this.#send("press_button", button, x, y);
        else if (changed & held & bit) this.#send("release_button", button);
      }
      held = (held & event.buttons) | pressed;
    };
    for (const kind of ["down", "move", "up", "cancel"]) canvas.addEventListener(`pointer${kind}`, follow);
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    element("stage").parentNode.addEventListener("contextmenu", (event) => event.target.closest("a") || event.preventDefault());
  }

  // It appears only for a text field, so a hidden one takes the letters. A word may be changed as a whole.
  #listenToPhoneKeyboard(field) {
    let before = [];
    const restart = () => { before = [...(field.value = SPARE_TEXT)]; };
    element("type").addEventListener("click", () => field[document.activeElement === field ? "blur" : "focus"]());
    field.addEventListener("focus", restart);
    field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
    field.addEventListener("input", () => {
      const now = [...field.value];
      let same = 0;
      while (same < before.length && before[same] === now[same]) same++;
      for (const _ of before.slice(same)) this.#tap("backspace");
      if (same < now.length) this.#send("type_text", now.slice(same).join(""));
      before = now;
      if (!field.value) restart();
    });
  }

  showKeys(keys) {
    for (const { dataset } of document.querySelectorAll(".keys .down")) this.#send("touch_key", dataset.touchKey, false);
    for (const id of ["arrows", "others"]) element(id).replaceChildren();
    for (const [key, label, meaning] of keys) {
      const button = Object.assign(document.createElement("button"), { textContent: label, title: meaning, tabIndex: -1 });
      const isArrow = ["up", "down", "left", "right"].includes(key);
      if (isArrow) button.style.gridArea = key;
      button.dataset.touchKey = key;
      for (const kind of ["down", "up", "cancel"]) {
        button.addEventListener(`pointer${kind}`, (event) => {
          event.preventDefault();
          if (kind === "down") button.setPointerCapture(event.pointerId);
          this.#send("touch_key", key, button.classList.toggle("down", kind === "down"));
        });
      }
      element(isArrow ? "arrows" : "others").append(button);
    }
  }

  // A browser sends no events for a pad, so it is asked at each frame.
  pollGamepads() {
    const pads = [...gamepads()].filter((pad) => pad?.connected);
    for (const index of this.#pads.keys()) {
      if (!pads.some((pad) => pad.index === index) && this.#pads.delete(index)) this.#send("pad_gone", index);
    }
    for (const { index, axes, buttons } of pads) {
      const state = [axes[0] ?? 0, axes[1] ?? 0, ...buttons.map(({ value, pressed }) => value || Number(pressed))];
      if (String(state) !== this.#pads.get(index)) this.#send("pad_changed", index, ...state);
      this.#pads.set(index, String(state));
    }
  }
}

function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // a page that is not secure, or a frame that is not allowed them
  }
}
