// The sound device. Python's mixer is asked for frames a little ahead of time, and they are queued end to end.

const AHEAD_SECONDS = 0.08;
const SPARE_SECONDS = 0.02; // after a gap, so that the first frames are not late already
const FEWEST_FRAMES = 256;

export class Sound {
  #context; #mix; #next = 0;

  constructor(rate, mix) {
    this.#mix = mix;
    // A browser allows sound only from a press, and a phone may take it back.
    for (const press of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(press, () => {
        if (window.AudioContext) (this.#context ??= new AudioContext({ sampleRate: rate })).resume();
      }, true);
    }
  }

  feed() {
    const context = this.#context;
    if (context?.state !== "running") return;
    const rate = context.sampleRate, now = context.currentTime * rate;
    if (this.#next < now) this.#next = Math.ceil(now + SPARE_SECONDS * rate);
    const count = Math.floor(now + AHEAD_SECONDS * rate - this.#next);
    if (count < FEWEST_FRAMES) return;

    const mixed = this.#mix(count), levels = mixed.getBuffer("i16"), buffer = context.createBuffer(2, count, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < count; frame++) channel[frame] = levels.data[2 * frame + side] / 32768;
    }
    levels.release();
    mixed.destroy();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / rate);
    this.#next += count;
  }
}
