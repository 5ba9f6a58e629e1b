// What a page's scripts are waiting for: replies, messages and their own database.

// How long to wait for what may never come, such as an answer on a WebSocket.
const GRACE_MS = 300;
// A page that sends the same request more often in one step is polling.
const MAX_REPEATS = 4;
const realTimeout = setTimeout.bind(window);
const realClearTimeout = clearTimeout.bind(window);

const within = (ms, promise) =>
  new Promise((resolve) => {
    const timeout = realTimeout(() => resolve(false), ms);
    promise.finally(() => (realClearTimeout(timeout), resolve(true)));
  });

function createTraffic() {
  const open = new Map(); // each promise, with the path that it reads, if it reads one
  const sent = new Map();
  const outlasted = new Set();
  return {
    isOpen: () => open.size > 0,
    longPolls: () => [...outlasted],
    forgetLongPolls: () => outlasted.clear(),
    endStep: () => sent.clear(),
    track(promise, path) {
      const done = promise.catch(() => {}).then(() => open.delete(done));
      open.set(done, path);
    },
    isPolling(request) {
      const key = request.replace(/\d{10,}|0\.\d+/g, ""); // without what only defeats a cache
      sent.set(key, (sent.get(key) ?? 0) + 1);
      return sent.get(key) > MAX_REPEATS;
    },
    /** What outlasts our patience is a stream or a long poll, and gets little of it again. */
    async wait(longPolls) {
      const waits = [...open].map(async ([done, path]) => {
        const isKnown = longPolls.includes(path) || outlasted.has(path);
        if (await within(isKnown ? GRACE_MS : PATIENCE_MS, done)) return;
        open.delete(done);
        if (path) outlasted.add(path);
      });
      await Promise.all(waits);
    },
  };
}

function watchTraffic(traffic) {
  const next = (target, ...events) =>
    new Promise((resolve) => {
      for (const event of events) target.addEventListener(event, resolve, { once: true });
    });
  const mayAnswer = (target) => within(GRACE_MS, next(target, "message", "error", "close"));

  /** After each call, `awaited` gives the promise that the page then depends on, if any. */
  function watch(owner, name, awaited) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      const promise = awaited(this, result, args);
      if (promise) traffic.track(promise);
      return result instanceof Promise ? result.then() : result; // still an unhandled rejection
    };
  }

  function request(method = "GET", address, body, reply) {
    const url = URL.parse(address, document.baseURI);
    if (traffic.isPolling(`${method} ${url} ${typeof body === "string" ? body : ""}`)) return;
    traffic.track(reply, /^get$/i.test(method) ? url?.pathname : undefined);
  }

  watch(window, "fetch", (_, reply, [input, options]) =>
    request(options?.method ?? input?.method, input?.url ?? input, options?.body, reply),
  );
  for (const reader of ["arrayBuffer", "blob", "bytes", "formData", "json", "text"]) {
    for (const owner of [Response, Blob].filter((each) => each.prototype[reader])) {
      watch(owner.prototype, reader, (_, body) => body);
    }
  }
  const opened = new WeakMap();
  watch(XMLHttpRequest.prototype, "open", (xhr, _, args) => void opened.set(xhr, args));
  watch(XMLHttpRequest.prototype, "send", (xhr, _, [body]) => {
    const [method, address] = opened.get(xhr);
    if (xhr.readyState !== xhr.DONE) request(method, address, body, next(xhr, "loadend"));
  });

  for (const name of ["WebSocket", "EventSource"]) {
    window[name] = new Proxy(window[name], {
      construct(type, args, subtype) {
        const channel = Reflect.construct(type, args, subtype);
        const greeted = next(channel, "open", "error").then(() => mayAnswer(channel));
        if (!traffic.isPolling(channel.url)) traffic.track(greeted);
        return channel;
      },
    });
  }
  const answerTo = (peer, _, [message]) =>
    !traffic.isPolling(typeof message === "string" ? message : "a message") && mayAnswer(peer);
  watch(WebSocket.prototype, "send", answerTo);
  watch(Worker.prototype, "postMessage", answerTo);
  watch(IDBFactory.prototype, "open", (_, opening) => next(opening, "success", "error", "blocked"));
  watch(IDBDatabase.prototype, "transaction", (_, work) => next(work, "complete", "abort"));
}
