// Runs in every document before the page's own scripts, and takes over its sense of time.
//
// Timers never fire by the wall clock. They fire, in order and at once, while `settle` runs, so
// a spinner costs nothing and a slow agent sees the same page as a fast one.
(epoch, stepMs, patienceMs) => {
  const KEY = "__webtownClock";
  const FRAME_MS = 16;
  const MAX_EXTRA_FRAMES = 3;
  const realTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const realFrame = requestAnimationFrame.bind(window);
  const RealObserver = IntersectionObserver;

  function createClock() {
    const clock = { now: 0, until: stepMs, ids: 0, timers: new Map(), open: new Set() };
    // Every frame's document and every shadow root, since each lists only its own animations.
    clock.roots = new Set();
    clock.watchesScrolling = false;
    function shownRoots() {
      for (const root of clock.roots) {
        // In a frame with no script of its own, this one runs only once the frame is touched.
        for (const frame of root.querySelectorAll("iframe")) void frame.contentDocument;
      }
      return [...clock.roots].filter((root) => root.defaultView || root.host?.isConnected);
    }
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

    /** Returns whether there were any. */
    function finishAnimations() {
      const every = shownRoots().flatMap((root) => root.getAnimations());
      const running = every.filter(
        ({ playState, playbackRate, timeline }) =>
          playState === "running" && playbackRate && `${timeline}` === "[object DocumentTimeline]",
      );
      for (const animation of running) {
        if (animation.effect.getComputedTiming().endTime === Infinity) {
          animation.pause();
          animation.currentTime = 0;
        } else {
          animation.finish();
        }
      }
      return running.length > 0;
    }

    /** Observers hear of a frame some time after it, and a new one hears with all the others. */
    const intersections = () =>
      new Promise((resolve) => {
        const observer = new RealObserver(() => (observer.disconnect(), resolve()));
        observer.observe(document.documentElement);
      });

    clock.settle = async () => {
      for (let painted = false, extraFrames = 0; ;) {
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
          // A frame can start animations, as the first one of an iframe does.
          if (++extraFrames > MAX_EXTRA_FRAMES || !finishAnimations()) return;
          painted = false;
        } else {
          finishAnimations();
          const fonts = shownRoots().map((root) => root.fonts?.ready);
          await within(patienceMs, Promise.all(fonts));
          const drawn = clock.watchesScrolling ? intersections() : new Promise(realFrame);
          await within(patienceMs, drawn);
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

  clock.roots.add(document);
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    clock.roots.add(root);
    return root;
  };
  const observe = RealObserver.prototype.observe;
  RealObserver.prototype.observe = function (element) {
    clock.watchesScrolling = true;
    return observe.call(this, element);
  };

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
