// Downloads the game and hands over to it. Everything after that is Java.
(async () => {
  'use strict';
  const file = (name, url, bytes) => ({ name, url, bytes: Number(bytes) });
  const PACK = file('pack.json', '{{pack.json}}', '{{size:pack.json}}');
  const WASM = file('game.wasm', '{{game.wasm}}', '{{size:game.wasm}}');
  const RUNTIME = file('game.wasm-runtime.js', '{{game.wasm-runtime.js}}');
  const FALLBACK = file('game.js', '{{game.js}}');
  const DOWNLOAD_SHARE = 0.4; // of the bar; the game fills the rest as it builds the city

  // Into play. An installed game does not wait.
  const KEEP_GAME_MS = 30_000;
  const KEEP_VOICES_MS = 180_000;

  class DownloadError extends Error {
    constructor({ name }, reason) {
      super(`Shade Verse could not download ${name} (${reason}), so check the connection and try again.`);
    }
  }

  const bar = document.getElementById('progress');

  // Reads bytes rather than streaming to the compiler, which refuses a .wasm served with the wrong type.
  async function download(wanted) {
    const chunks = [];
    try {
      const response = await fetch(wanted.url);
      if (!response.ok) throw new DownloadError(wanted, `the server answered ${response.status}`);
      for (let reader = response.body.getReader(), read; !(read = await reader.read()).done; ) {
        chunks.push(read.value);
        bar.value += (DOWNLOAD_SHARE * read.value.length) / (PACK.bytes + WASM.bytes);
      }
    } catch (error) {
      throw error instanceof DownloadError ? error : new DownloadError(wanted, 'the connection failed');
    }
    const whole = new Blob(chunks);
    if (whole.size !== wanted.bytes) throw new DownloadError(wanted, 'it arrived damaged');
    return whole;
  }

  const runScript = (wanted) =>
    new Promise((onload, reject) => {
      const onerror = () => reject(new DownloadError(wanted, 'the request failed'));
      document.head.append(Object.assign(document.createElement('script'), { src: wanted.url, onload, onerror }));
    });

  function trustsWasmGc() {
    // WebKit before 26 validates WasmGC and then crashes, so only its name gives it away. All iOS browsers are WebKit.
    const agent = navigator.userAgent;
    if (/AppleWebKit/.test(agent) && !/Chrom(e|ium)\//.test(agent)) {
      const version = /Version\/(\d+)/.exec(agent) || / OS (\d+)_/.exec(agent);
      if (!version || version[1] < 26) return false;
    }
    const oneStructType = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0];
    return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(oneStructType));
  }

  async function loadMain() {
    if (trustsWasmGc()) {
      const [wasm] = await Promise.all([download(WASM), runScript(RUNTIME)]);
      try {
        return (await TeaVM.wasmGC.load(await wasm.arrayBuffer())).exports.main;
      } catch (error) {
        // Safari 26.2 gets here: its string built-ins fail to link.
        console.warn('WebAssembly failed, so the JavaScript build runs instead.', error);
      }
    }
    await runScript(FALLBACK);
    return window.main;
  }

  // Plain HTTP has no service workers, and a browser may refuse one. The game then needs the network, and that is all.
  async function keepOffline(withVoices) {
    try {
      await navigator.serviceWorker.register(window.main ? 'service-worker.js?js' : 'service-worker.js');
      const { active } = await navigator.serviceWorker.ready;
      active.postMessage(withVoices && !navigator.connection?.saveData ? 'voices' : 'game');
    } catch (refusal) {
      console.info('Shade Verse will not be kept for offline play.', refusal);
    }
  }

  function onceShowing(screen, then) {
    new MutationObserver((changes, observer) => {
      if (document.body.dataset.screen !== screen) return;
      observer.disconnect();
      then();
    }).observe(document.body, { attributeFilter: ['data-screen'] });
  }

  function prepareForOffline() {
    const button = document.getElementById('install');
    addEventListener('beforeinstallprompt', (offer) => {
      button.hidden = false;
      button.onclick = () => offer.prompt().then(() => (button.hidden = true), console.info);
    });
    addEventListener('appinstalled', () => keepOffline(true));
    // Asked now, before play can make any page full screen.
    if (navigator.standalone || matchMedia('(display-mode: fullscreen), (display-mode: standalone)').matches) {
      onceShowing('title', () => keepOffline(true));
    }
    onceShowing('play', () => {
      setTimeout(keepOffline, KEEP_GAME_MS, false);
      setTimeout(keepOffline, KEEP_VOICES_MS, true);
    });
  }

  function fail(sentence) {
    if (document.body.dataset.screen === 'error') return;
    document.getElementById('error-text').textContent = sentence;
    document.body.dataset.screen = 'error';
    document.getElementById('reload').focus();
    document.exitPointerLock?.();
    dispatchEvent(new Event('shadeverse-failed'));
  }

  // Here rather than in Java, which cannot be trusted to run after a crash.
  function crash(error) {
    const cause = String(error.message || error).split('\n')[0].slice(0, 120).replace(/\.$/, '');
    fail(`Shade Verse stopped on an unexpected error (${cause}), so reload to play on.`);
  }

  document.getElementById('reload').addEventListener('click', () => location.reload());
  addEventListener('error', ({ error }) => error && crash(error));
  addEventListener('shadeverse-fail', ({ detail }) => fail(detail));
  prepareForOffline();
  try {
    const [main, pack] = await Promise.all([loadMain(), download(PACK).then((blob) => blob.text())]);
    bar.value = DOWNLOAD_SHARE;
    main([pack]);
  } catch (error) {
    if (error instanceof DownloadError) return fail(error.message);
    console.error(error);
    crash(error);
  }
})();
