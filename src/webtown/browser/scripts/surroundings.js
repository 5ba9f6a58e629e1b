// Runs in every document before the page's own scripts, and hides what differs between machines
// and days: the date, chance, and the caret's blinking.

function setSurroundings(now) {
  const RealDate = Date;
  window.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (_, args, type) => Reflect.construct(RealDate, args.length ? args : [now()], type),
  });
  RealDate.now = now;
  RealDate.prototype.constructor = window.Date;

  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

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
  const caret = new CSSStyleSheet();
  const isSteady = CARET && CSS.supports("caret-animation: manual");
  caret.replaceSync(
    `* { ${isSteady ? "caret-animation: manual" : "caret-color: transparent"} !important; }`,
  );
  document.adoptedStyleSheets.push(caret);
}
