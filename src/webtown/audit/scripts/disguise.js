// Lets a site's own scripts work on pages in which disguise.py has renamed and moved things.
(() => {
  const [PREFIX, MOVED] = ["zq-", "/elsewhere"];
  const NAMING =
    /^(id|class|for|list|form|aria-(labelledby|describedby|controls|owns|activedescendant))$/;
  const renamed = (names) =>
    `${names}`.replace(/\S+/g, (name) => (name.startsWith(PREFIX) ? name : PREFIX + name));
  const selectors = (text) =>
    text
      .replace(/\[([\w-]+)=(["']?)([\w-]+)/g, (all, name, quote, value) =>
        NAMING.test(name) ? `[${name}=${quote}${renamed(value)}` : all,
      )
      .replace(/"[^"]*"|'[^']*'|([.#]|\[data-)([a-zA-Z_][\w-]*)/g, (all, mark, name) =>
        mark ? mark + renamed(name) : all,
      );
  const attribute = (name) => name.replace(/^data-(.*)/, (_, rest) => `data-${renamed(rest)}`);
  const markup = (text) =>
    `${text}`.replace(/<[a-zA-Z][^>]*>/g, (tag) =>
      tag.replace(/(\s)([\w-]+)(?:="([^"]*)")?/g, (_, space, name, value) => {
        const given = value === undefined ? "" : `="${NAMING.test(name) ? renamed(value) : value}"`;
        return space + attribute(name) + given;
      }),
    );

  function translate(types, names, change) {
    for (const { prototype } of types) {
      for (const name of names.split(" ").filter((each) => Object.hasOwn(prototype, each))) {
        const { value, get, set } = Object.getOwnPropertyDescriptor(prototype, name);
        function call(...args) {
          return (value ?? set).apply(this, change(...args));
        }
        Object.defineProperty(prototype, name, value ? { value: call } : { get, set: call });
      }
    }
  }

  const nodes = [Element, Document, DocumentFragment, ShadowRoot, HTMLLabelElement];
  translate(nodes, "querySelector querySelectorAll matches closest", (text) => [selectors(text)]);
  translate(nodes, "getElementById getElementsByClassName id className htmlFor", (names) => [
    renamed(names),
  ]);
  translate(nodes, "innerHTML outerHTML", (text) => [markup(text)]);
  translate(nodes, "getAttribute hasAttribute removeAttribute toggleAttribute", (name, ...rest) => [
    attribute(name),
    ...rest,
  ]);
  translate(nodes, "setAttribute", (name, value) => [
    attribute(name),
    NAMING.test(name) ? renamed(value) : value,
  ]);
  translate([DOMTokenList], "add remove contains toggle replace", (...args) =>
    args.map((each) => (typeof each === "string" ? renamed(each) : each)),
  );

  const dataName = (key) => attribute(`data-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
  for (const { prototype } of [HTMLElement, SVGElement]) {
    Object.defineProperty(prototype, "dataset", {
      get() {
        return new Proxy(this, {
          get: (element, key) => element.getAttribute(dataName(key)) ?? undefined,
          has: (element, key) => element.hasAttribute(dataName(key)),
          set: (element, key, value) => (element.setAttribute(dataName(key), value), true),
          deleteProperty: (element, key) => (element.removeAttribute(dataName(key)), true),
        });
      },
    });
  }

  const send = fetch;
  window.fetch = (address, options) => {
    const { pathname, search } = new URL(address, location);
    return send(MOVED + pathname + search, options);
  };
  const url = Object.getOwnPropertyDescriptor(Response.prototype, "url").get;
  Object.defineProperty(Response.prototype, "url", {
    get() {
      return url.call(this).replace(MOVED, "");
    },
  });
})();
