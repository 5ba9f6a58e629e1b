// Takes over a page's sense of time, and knows when the page has settled.
//
// Timers never fire by the wall clock. They fire, in order and at once, while `settle` runs, so
// a spinner costs nothing and a slow agent sees the same page as a fast one.

const KEY = "__webtownClock";
const FRAME_MS = 16;
const MAX_EXTRA_FRAMES = 3;
const realFrame = requestAnimationFrame.bind(window);
const RealObserver = IntersectionObserver;

function createClock() {
  const clock = { now: 0, until: STEP_MS, ids: 0, timers: new Map(), traffic: createTraffic() };
  clock.start = START_MS;
  clock.startAt = (ms) => void (clock.start = ms);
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

  let frame = null;
  let extraFrames = 0; // a frame can start animations, as the first one of an iframe does

  /** Resolves to "frame" when it needs one to be drawn; call it again then. */
  clock.settle = async (longPolls, firesTimers) => {
    let painted = Boolean(frame);
    if (frame) await within(PATIENCE_MS, frame);
    frame = null;
    for (; ; painted = false) {
      await task();
      const timer = firesTimers && nextDue();
      if (clock.traffic.isOpen()) {
        await clock.traffic.wait(longPolls);
      } else if (timer) {
        fire(timer);
      } else if (!painted) {
        finishAnimations();
        await within(PATIENCE_MS, Promise.all(shownRoots().map((root) => root.fonts?.ready)));
        frame = clock.watchesScrolling ? intersections() : new Promise(realFrame);
        return "frame";
      } else if (++extraFrames > MAX_EXTRA_FRAMES || !finishAnimations()) {
        extraFrames = 0;
        return clock.traffic.longPolls();
      }
    }
  };

  clock.endStep = () => {
    clock.now = clock.until;
    clock.until += STEP_MS;
    clock.traffic.endStep();
  };

  return Object.seal(clock);
}

/** A frame from another origin cannot share the top one's clock, and keeps real time. */
function sharedClock() {
  try {
    return window === top ? createClock() : top[KEY];
  } catch {
    return undefined;
  }
}

function takeOverTime(clock) {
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

  // The browser would wait for this by the wall clock.
  addEventListener("load", () => {
    const refresh = document.querySelector("meta[http-equiv=refresh i]")?.content ?? "";
    const [, seconds, , url] =
      /^\s*([\d.]+)[;,\s]*(?:url\s*=)?\s*(['"]?)(.*?)\2\s*$/i.exec(refresh) ?? [];
    if (seconds) schedule(() => (url ? location.replace(url) : location.reload()), 1000 * seconds);
  });
}
