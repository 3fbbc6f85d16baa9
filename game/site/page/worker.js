// Runs the game in Pyodide. It and the page send each other the JSON that a host and a page do.
// Anything else that they send is an object, and is about loading.

/** @typedef {{root: string, release: typeof RELEASE, language: string, task?: string}} Order */

const [FETCHED, STARTED] = [0.7, 0.9]; // how much of the wait is then over

addEventListener("message", ({ data }) => begin(data).catch(fail), { once: true });

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

/** @param {Order} order */
async function begin(order) {
  const { root, release, language, task } = order;
  const game = await load(order);
  const post = (/** @type {string} */ text) => postMessage(text);
  if (task) return game.serve(task, post);
  const words = language ? await fetch(`${root}${release.version}/languages/${language}.po`) : null;
  const catalogue = new Uint8Array(words?.ok ? await words.arrayBuffer() : new ArrayBuffer(0));
  /** @type {{hear(text: string): void, tick(seconds: number): number}} */
  let session;
  let [timer, last] = [0, 0];

  /** The clock stops at a fault, so that nothing more is saved. @param {() => number} step Gives the seconds until the next tick. */
  function run(step) {
    clearTimeout(timer);
    try {
      timer = setTimeout(tick, step() * 1000);
    } catch (error) {
      fail(error);
    }
  }

  function tick() {
    const before = last;
    last = performance.now();
    run(() => session.tick((last - before) / 1000));
  }

  addEventListener("message", ({ data }) =>
    run(() => {
      if (session) session.hear(data);
      else session = game.begin(data, catalogue, post, () => secondWorker(order));
      last = performance.now();
      return 0.02;
    }),
  );
  postMessage({ progress: 1 });
}

/** @param {Order} order */
async function load({ root, release }) {
  const [runtime, own] = [`${root}${release.runtime}/`, `${root}${release.version}/`];
  const [{ loadPyodide }, { default: createPyodideModule }, fetched] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    fetchAll(root, release.sizes),
  ]);
  // Pyodide is handed what has been fetched. By itself it would only warn if its start failed.
  const [usualFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  globalThis.fetch = async (address) => fetched[`${address}`];
  WebAssembly.instantiateStreaming = (response, imports) => {
    const started = instantiateStreaming(response, imports);
    started.catch(fail);
    return started;
  };
  const python = await loadPyodide({
    indexURL: runtime,
    stdLibURL: `${own}stdlib.zip`,
    createPyodideModule,
  });
  globalThis.fetch = usualFetch;
  postMessage({ progress: STARTED });
  python.unpackArchive(await fetched[`${own}game.zip`].arrayBuffer(), "zip");
  return python.pyimport("game.site.worker");
}

/** Tells of each piece as it comes. @param {string} root @param {Record<string, number>} sizes */
async function fetchAll(root, sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const responses = Object.keys(sizes).map(async (name) => {
    const response = await fetch(root + name);
    const reader = response.ok && response.clone().body?.getReader();
    if (!reader) throw new Error(`${name}: ${response.status}`);
    for (let piece; (piece = (await reader.read()).value); ) {
      done += piece.length;
      postMessage({ progress: FETCHED * Math.min(done / total, 1) });
    }
    // Some hosts don't know WebAssembly's type. Only the response itself is cached once compiled.
    const headers = { "Content-Type": "application/wasm" };
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    return [root + name, isTyped ? response : new Response(response.body, { headers })];
  });
  return Object.fromEntries(await Promise.all(responses));
}

/** For game/site/worker.py. @param {Order} order */
function secondWorker(order) {
  const worker = new Worker(import.meta.url, { type: "module" });
  /** @type {string[]} */
  const answers = [];
  const port = {
    failed: false,
    send: (/** @type {string} */ task) => worker.postMessage({ ...order, task }),
    take: () => answers.splice(0),
    close: () => worker.terminate(),
  };
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") answers.push(data);
    port.failed ||= Boolean(data.failed);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    port.failed = true;
  };
  return port;
}
