// The canvas. Python says what to draw, and gives the shaders.

export class Screen {
  #canvas; #gl; #textures; #shaders;

  constructor(canvas) {
    this.#canvas = canvas;
    // The picture is drawn only when it changes, so the buffer has to last.
    this.#gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
    if (!this.#gl) throw new Error("This game needs WebGL 2, which this browser lacks or has switched off.");
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.#reset());
    this.#reset();
  }

  #reset() {
    const gl = this.#gl;
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    this.#shaders = {};
    this.#textures = { picture: { name: gl.createTexture() }, sign: { name: gl.createTexture() } };
    for (const { name } of Object.values(this.#textures)) {
      gl.bindTexture(gl.TEXTURE_2D, name);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    }
  }

  addShader(name, vertex, fragment) {
    const gl = this.#gl, program = gl.createProgram();
    if (gl.isContextLost()) return;
    for (const [kind, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    this.#shaders[name] = { program, places: {} };
  }

  upload(which, rgba) {
    const gl = this.#gl, texture = this.#textures[which];
    withPixels(rgba, (pixels, width, height) => {
      gl.bindTexture(gl.TEXTURE_2D, texture.name);
      if (texture.width !== width || texture.height !== height) {
        Object.assign(texture, { width, height });
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      }
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    });
  }

  clear(width, height) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
  }

  draw(which, shader, smooth, uniforms, ...placement) {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    const { program, places } = this.#shaders[shader];
    gl.useProgram(program);
    for (const [name, numbers] of Object.entries(JSON.parse(uniforms))) {
      gl[`uniform${numbers.length}fv`]((places[name] ??= gl.getUniformLocation(program, name)), numbers);
    }
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[which].name);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
    }
    gl[which === "sign" ? "enable" : "disable"](gl.BLEND);
    gl.viewport(...placement);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  showPointer(isShown) {
    this.#canvas.style.cursor = isShown ? "" : "none";
  }

  download(title, rgba) {
    withPixels(rgba, (pixels, width, height) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
      Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${title}.png` }).click();
    });
  }
}

// A numpy array is read where it lies, in Python's memory.
function withPixels(array, use) {
  const buffer = array.getBuffer("u8");
  try {
    use(buffer.data, buffer.shape[1], buffer.shape[0]);
  } finally {
    buffer.release();
  }
}
