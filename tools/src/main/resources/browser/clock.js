// The page's side of SteppedClock. Until it is stopped, it changes nothing.
(() => {
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const waiting = [];
  let stoppedAt = null;
  let behind = 0;

  const request = (callback) =>
    realFrame((time) => (stoppedAt === null ? callback(time - behind) : waiting.push(callback)));
  window.requestAnimationFrame = (callback) => (stoppedAt === null ? request(callback) : waiting.push(callback));

  window.steppedClock = {
    async stop() {
      stoppedAt = realNow() - behind;
      performance.now = () => stoppedAt ?? realNow() - behind;
      Object.defineProperty(Event.prototype, 'timeStamp', {
        get() {
          return stoppedAt ?? realStamp.call(this) - behind;
        },
      });
      await new Promise(realFrame);
    },
    async step(frames, millis) {
      for (let i = 0; i < frames; i++) {
        // Inside a real frame, so that the browser delivers pending input and shows what is drawn.
        await new Promise(realFrame);
        stoppedAt += millis;
        for (const callback of waiting.splice(0)) callback(stoppedAt);
      }
    },
    skip(millis) {
      stoppedAt += millis;
    },
    resume() {
      behind = realNow() - stoppedAt;
      stoppedAt = null;
      waiting.splice(0).forEach(request);
    },
  };
})();
