// The browser's bars: the address, find, and the tabs.

const MAX_MATCHES = 1000;

function openBar(className, ariaLabel, line, more, rest) {
  const parts = make({ className: "line" }, line.element, ...more);
  const panel = make({ role: "toolbar", ariaLabel, className }, parts);
  panel.style.cssText = `top: 0; right: ${innerWidth - document.documentElement.clientWidth}px`;
  openPopup({ panel, line, ...rest });
}

function openAddressBar(url) {
  const line = makeTextLine("Address", url === "about:blank" ? "" : url);
  function onKey(key) {
    if (key !== "Enter") return line.onKey(key);
    closePopup();
    if (line.text.trim()) order({ type: "goto", url: line.text });
    return true;
  }
  openBar("address", "Address bar", line, [], { onKey });
  popup.panel.style.right = 0;
  return report();
}

/** Where the text is on the page, in any letter case, also across its elements. */
function rangesOf(wanted) {
  const pieces = [];
  let text = "";
  for (const node of document.body ? renderedNodes(document.body) : []) {
    if (node.nodeType !== Node.TEXT_NODE) {
      if (!isInline(styleOf(node)) || node.localName === "br") text += "\n";
    } else if (styleOf(elementOf(node)).visibility === "visible") {
      pieces.push({ node, start: text.length });
      text += node.data;
    }
  }
  const place = (index, isEnd) => {
    const { node, start } = pieces.findLast((piece) => piece.start + isEnd <= index);
    return [node, Math.min(index - start, node.length)];
  };
  const words = squeeze(wanted)
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replaceAll(" ", "\\s+");
  const found = words ? [...text.matchAll(new RegExp(words, "giu")).take(MAX_MATCHES)] : [];
  const ranges = found.map((match) => {
    const start = place(match.index, 0);
    const range = start[0].ownerDocument.createRange();
    range.setStart(...start);
    range.setEnd(...place(match.index + match[0].length, 1));
    return range;
  });
  return ranges.filter((range) => range.getBoundingClientRect().width > 0);
}

let lastSought = "";

/** `by` goes on to the next match, or the one before. */
function openFindBar(by) {
  if (!popup?.step) createFindBar();
  else if (!by) popup.line.onKey("Control+a");
  if (by) popup.step(by);
  return report();
}

function createFindBar() {
  let [ranges, current, isNews] = [null, 0, Boolean(lastSought)];
  const [count, marks] = [make({ role: "status" }), make({ className: "matches" })];
  const line = makeTextLine("Find", lastSought, (text) => {
    [lastSought, ranges, current, isNews] = [text, null, 0, true];
  });
  const matches = () => (ranges ??= rangesOf(line.text));
  function step(by) {
    if (matches().length) current = (current + by + ranges.length) % ranges.length;
    isNews = true;
  }
  function scrollToMatch() {
    const range = matches()[current];
    const element = range && elementOf(range.startContainer);
    const placed = () => placeOf(element, range.getBoundingClientRect());
    const isInView = ([x, y, width, height]) =>
      styleOf(element).pointerEvents === "none"
        ? inViewport([x, y, width, height])
        : isInside(elementAt(x + 1, y + height / 2), element);
    if (!range || isInView(placed())) return;
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    if (!isInView(placed())) scrollBy({ top: placed()[1] - innerHeight / 2, behavior: "instant" });
  }
  function onSettled() {
    if (isNews) scrollToMatch();
    count.textContent = line.text && `${matches().length && current + 1} of ${ranges.length}`;
    if (isNews && line.text) say(`find: ${ranges.length ? count.textContent : "no match"}`);
    isNews = false;
    const boxes = matches().flatMap((range, index) =>
      [...range.getClientRects()].map((rect) => [placeOf(range.startContainer, rect), index]),
    );
    const mark = ([[x, y, width, height], index]) =>
      make({
        className: index === current ? "current" : "",
        style: `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`,
      });
    marks.replaceChildren(...boxes.filter(([box]) => inViewport(box)).map(mark));
  }
  function onKey(key) {
    if (key === "Escape" && matches()[current]) {
      // As in a browser, Enter then follows the link that was found.
      elementOf(ranges[current].startContainer).closest("a[href], button")?.focus();
    }
    const by = { Enter: 1, "Shift+Enter": -1 }[key];
    return by ? (step(by), true) : line.onKey(key);
  }
  const buttons = [
    makeButton("Previous match", () => step(-1), "‹"),
    makeButton("Next match", () => step(1), "›"),
    makeButton("Close", closePopup, "×"),
  ];
  closePopup();
  showPanel(marks);
  const onClose = () => removePanel(marks);
  openBar("find", "Find bar", line, [count, ...buttons], { onKey, onSettled, onClose, step });
}

let strip;

/** One tab needs no strip, and the page keeps all its pixels. */
function showTabs(titles, current) {
  removePanel(strip);
  const tab = (title, index) =>
    make(
      { ariaSelected: `${index === current}`, click: () => order({ type: "switch_tab", index }) },
      make({}, title),
      makeButton("Close", () => order({ type: "close_tab", index }), "×"),
    );
  strip = titles.length > 1 ? showPanel(make({ className: "tabs" }, ...titles.map(tab))) : null;
  return report();
}
