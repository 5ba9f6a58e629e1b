// Runs in every document before the page's own scripts, and takes over its sense of time.
//
// Timers never fire by the wall clock. They fire, in order and at once, while `settle` runs, so
// a spinner costs nothing and a slow agent sees the same page as a fast one.
(epoch, stepMs, patienceMs) => {
  const KEY = "__webtownClock";
  const FRAME_MS = 16;
  const realTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const realFrame = requestAnimationFrame.bind(window);

  function createClock() {
    const clock = { now: 0, until: stepMs, ids: 0, timers: new Map(), open: new Set() };
    const task = () => scheduler.postTask(() => {});
    const within = (ms, promise) =>
      new Promise((resolve) => {
        const timeout = realTimeout(() => resolve(false), ms);
        promise.finally(() => (realClearTimeout(timeout), resolve(true)));
      });

    function nextDue() {
      let next;
      for (const timer of clock.timers.values()) {
        if (timer.due <= clock.until && (!next || timer.due < next.due)) next = timer;
      }
      return next;
    }

    function fire(timer) {
      clock.now = Math.max(clock.now, timer.due);
      if (timer.every) timer.due = clock.now + timer.every;
      else clock.timers.delete(timer.id);
      timer.run();
    }

    function finishAnimations() {
      const running = document.getAnimations().filter((each) => each.playState === "running");
      for (const animation of running) {
        if (animation.timeline !== document.timeline) continue;
        if (animation.effect.getComputedTiming().endTime === Infinity) {
          animation.pause();
          animation.currentTime = 0;
        } else if (animation.playbackRate) {
          animation.finish();
        }
      }
    }

    clock.settle = async () => {
      for (let painted = false; ;) {
        await task();
        const timer = nextDue();
        if (clock.open.size) {
          // A request that outlasts our patience is a stream or a long poll: stop counting it.
          if (!(await within(patienceMs, Promise.all(clock.open)))) clock.open.clear();
          painted = false;
        } else if (timer) {
          fire(timer);
          painted = false;
        } else if (painted) {
          return;
        } else {
          finishAnimations();
          await within(patienceMs, document.fonts.ready);
          await within(patienceMs, new Promise(realFrame));
          painted = true;
        }
      }
    };

    clock.endStep = () => {
      clock.now = clock.until;
      clock.until += stepMs;
    };

    return Object.seal(clock);
  }

  let clock;
  try {
    clock = window === top ? createClock() : top[KEY];
  } catch {
    // A frame from another origin cannot share the clock, and keeps real time.
  }
  if (!clock) return;
  Object.defineProperty(window, KEY, { value: clock });

  function schedule(callback, delay, { repeat = false, args = () => [] } = {}) {
    const id = ++clock.ids;
    // Browsers also slow a chain of timers with no delay; without this it would never end.
    const wait = Math.max(Number(delay) || 0, 4);
    const run = () => {
      if (window.closed) return void clock.timers.delete(id);
      try {
        if (typeof callback === "function") callback.apply(window, args());
        else (0, eval)(callback);
      } catch (error) {
        reportError(error);
      }
    };
    clock.timers.set(id, { id, run, due: clock.now + wait, every: repeat ? wait : 0 });
    return id;
  }
  const cancel = (id) => void clock.timers.delete(Number(id));
  const idle = { didTimeout: false, timeRemaining: () => 50 };
  Object.assign(window, {
    setTimeout: (callback, delay, ...rest) => schedule(callback, delay, { args: () => rest }),
    setInterval: (callback, delay, ...rest) =>
      schedule(callback, delay, { repeat: true, args: () => rest }),
    requestAnimationFrame: (callback) => schedule(callback, FRAME_MS, { args: () => [clock.now] }),
    requestIdleCallback: (callback) => schedule(callback, 0, { args: () => [idle] }),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelIdleCallback: cancel,
  });

  performance.now = () => clock.now;
  const RealDate = Date;
  const now = () => epoch + Math.floor(clock.now);
  window.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (_, args, type) => Reflect.construct(RealDate, args.length ? args : [now()], type),
  });
  RealDate.now = now;
  RealDate.prototype.constructor = window.Date;

  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

  function track(promise) {
    const done = promise.catch(() => {}).then(() => clock.open.delete(done));
    clock.open.add(done);
    return promise;
  }
  function trackCalls(owner, name) {
    const original = owner[name];
    owner[name] = function (...args) {
      return track(original.apply(this, args)).then();
    };
  }
  trackCalls(window, "fetch");
  for (const reader of ["arrayBuffer", "blob", "formData", "json", "text"]) {
    trackCalls(Response.prototype, reader);
  }
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (...args) {
    send.apply(this, args);
    if (this.readyState === XMLHttpRequest.DONE) return;
    track(new Promise((resolve) => this.addEventListener("loadend", resolve)));
  };

  // The browser expires cookies by the real date, so turn an expiry by this clock into an age.
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  Object.defineProperty(Document.prototype, "cookie", {
    set(text) {
      const age = Math.floor((Date.parse(/expires=([^;]*)/i.exec(text)?.[1]) - now()) / 1000);
      cookie.set.call(
        this,
        isNaN(age) || /max-age=/i.test(text) ? text : `${text}; max-age=${age}`,
      );
    },
  });

  // A blinking caret would make two screenshots of one page differ.
  const noCaret = new CSSStyleSheet();
  noCaret.replaceSync("* { caret-color: transparent !important; }");
  document.adoptedStyleSheets.push(noCaret);
};
