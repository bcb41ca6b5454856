// Counts what any WebGL2 page does in each frame; see Frame.java. A frame is one animation callback that drew.
(() => {
  const counters = (window.glCounters = { frames: [], live: {}, sounds: 0 });
  const blank = () => ({ draws: 0, triangles: 0, links: 0, scriptMs: 0 });
  // From the prototype, because a stepped clock replaces performance.now.
  const realNow = Performance.prototype.now.bind(performance);
  let frame = blank();
  let drawing = null;

  const after = (target, name, note) => {
    const original = target[name];
    target[name] = function (...args) {
      const result = original.apply(this, args);
      note(args, this, result);
      return result;
    };
  };
  const draw = (gl, mode, vertices, instances = 1) => {
    drawing = gl;
    frame.draws++;
    if (mode === gl.TRIANGLES) frame.triangles += Math.floor(vertices / 3) * instances;
    if (mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN) frame.triangles += Math.max(0, vertices - 2) * instances;
  };
  // Each range of a multi-draw counts as a draw: most drivers issue them one by one.
  const countMultiDraw = (gl, extension) => {
    if (!extension?.multiDrawArraysWEBGL || extension.counted) return;
    extension.counted = true;
    const ranges = (mode, counts, at, n, instances, instancesAt) => {
      for (let i = 0; i < n; i++) draw(gl, mode, counts[at + i], instances?.[instancesAt + i]);
    };
    after(extension, 'multiDrawArraysWEBGL', (a) => ranges(a[0], a[3], a[4], a[5]));
    after(extension, 'multiDrawElementsWEBGL', (a) => ranges(a[0], a[1], a[2], a[6]));
    after(extension, 'multiDrawArraysInstancedWEBGL', (a) => ranges(a[0], a[3], a[4], a[7], a[5], a[6]));
    after(extension, 'multiDrawElementsInstancedWEBGL', (a) => ranges(a[0], a[1], a[2], a[8], a[6], a[7]));
  };

  const prototype = window.WebGL2RenderingContext?.prototype ?? {};
  after(prototype, 'drawArrays', (a, gl) => draw(gl, a[0], a[2]));
  after(prototype, 'drawElements', (a, gl) => draw(gl, a[0], a[1]));
  after(prototype, 'drawRangeElements', (a, gl) => draw(gl, a[0], a[3]));
  after(prototype, 'drawArraysInstanced', (a, gl) => draw(gl, a[0], a[2], a[3]));
  after(prototype, 'drawElementsInstanced', (a, gl) => draw(gl, a[0], a[1], a[4]));
  after(AudioBufferSourceNode.prototype, 'start', () => counters.sounds++);
  after(prototype, 'linkProgram', () => frame.links++);
  after(prototype, 'getExtension', (a, gl, extension) => countMultiDraw(gl, extension));
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    counters.live[kind] = 0;
    after(prototype, `create${kind}`, () => counters.live[kind]++);
    after(prototype, `delete${kind}`, (a) => a[0] && counters.live[kind]--);
  }

  // Reading one pixel back waits for the renderer, so totalMs holds the whole cost of the frame.
  const pixel = new Uint8Array(4);
  const finish = (gl) => {
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  };
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const heapBefore = performance.memory.usedJSHeapSize;
      const start = realNow();
      callback(time);
      frame.scriptMs += realNow() - start;
      if (!drawing) return;
      const allocatedBytes = performance.memory.usedJSHeapSize - heapBefore;
      finish(drawing);
      counters.frames.push({ ...frame, allocatedBytes, totalMs: realNow() - start });
      frame = blank();
      drawing = null;
    });
})();
