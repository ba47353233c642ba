// Engine workaround: at its start it compiles and links dozens of programs for a pipeline that is not in use, and waits
// for each. Here that work is put off until something is drawn with the program, which for most is never.

let isWantedAtOnce = false;

/** @param {boolean} isWanted For the lean pass, which links its programs before play, and must know if one fails. */
export function linkAtOnce(isWanted) {
  isWantedAtOnce = isWanted;
}

/** Stands for a uniform of a program that is not linked yet. */
class LaterLocation {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

/**
 * Gives a context its own versions of the calls that the engine makes a program with. Until the first draw, they answer
 * that all is well, and note what there is to do.
 * @param {WebGL2RenderingContext} gl
 */
export function linkWhenDrawn(gl) {
  const real = WebGL2RenderingContext.prototype;
  /** Shaders that are not compiled yet. @type {WeakSet<WebGLShader>} */
  const uncompiled = new WeakSet();
  /** @type {WeakMap<WebGLProgram, { steps: (() => void)[], blocks: string[] }>} */
  const unlinked = new WeakMap();
  /** The program that the engine has chosen, if it is one of those. @type {WebGLProgram | undefined} */
  let chosen;

  /** @param {WebGLProgram} program */
  function link(program) {
    const { steps } = unlinked.get(program) ?? { steps: [] };
    unlinked.delete(program);
    const shaders = gl.getAttachedShaders(program) ?? [];
    shaders.forEach((shader) => real.compileShader.call(gl, shader));
    real.linkProgram.call(gl, program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = shaders.map((shader) => real.getShaderInfoLog.call(gl, shader));
      console.error("A shader does not link:", gl.getProgramInfoLog(program), ...logs);
    }
    shaders.forEach((shader) => real.deleteShader.call(gl, shader));
    gl.useProgram(program);
    steps.forEach((step) => step());
  }

  gl.compileShader = (shader) => void (isWantedAtOnce ? real.compileShader.call(gl, shader) : uncompiled.add(shader));
  gl.getShaderParameter = (shader, name) => uncompiled.has(shader) || real.getShaderParameter.call(gl, shader, name);
  gl.getShaderInfoLog = (shader) => (uncompiled.has(shader) ? "" : real.getShaderInfoLog.call(gl, shader));
  gl.deleteShader = (shader) => void (shader && !uncompiled.has(shader) && real.deleteShader.call(gl, shader));
  gl.linkProgram = (program) => {
    if (isWantedAtOnce) real.linkProgram.call(gl, program);
    else unlinked.set(program, { steps: [], blocks: [] });
  };
  gl.getProgramParameter = (program, name) => unlinked.has(program) || real.getProgramParameter.call(gl, program, name);
  gl.getProgramInfoLog = (program) => (unlinked.has(program) ? "" : real.getProgramInfoLog.call(gl, program));
  gl.useProgram = (program) => {
    chosen = program && unlinked.has(program) ? program : undefined;
    if (!chosen) real.useProgram.call(gl, program);
  };
  gl.getUniformLocation = (program, name) =>
    unlinked.has(program) ? new LaterLocation(name) : real.getUniformLocation.call(gl, program, name);
  gl.uniform1i = (location, value) => {
    const program = chosen;
    if (!(program && location instanceof LaterLocation)) return real.uniform1i.call(gl, location, value);
    unlinked.get(program)?.steps.push(() => gl.uniform1i(gl.getUniformLocation(program, location.name), value));
  };
  gl.getUniformBlockIndex = (program, name) => {
    const blocks = unlinked.get(program)?.blocks;
    return blocks ? blocks.push(name) - 1 : real.getUniformBlockIndex.call(gl, program, name);
  };
  gl.uniformBlockBinding = (program, index, binding) => {
    const later = unlinked.get(program);
    if (!later) return real.uniformBlockBinding.call(gl, program, index, binding);
    later.steps.push(() => {
      const found = gl.getUniformBlockIndex(program, later.blocks[index]);
      if (found !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, found, binding);
    });
  };
  gl.drawElements = (...parameters) => {
    if (chosen) link(chosen);
    real.drawElements.apply(gl, parameters);
  };
  gl.drawElementsInstanced = (...parameters) => {
    if (chosen) link(chosen);
    real.drawElementsInstanced.apply(gl, parameters);
  };
}
