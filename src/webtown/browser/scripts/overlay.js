// Panels that we draw over the page, where a browser would draw outside it.
//
// They are only paint: the page gets no event from them, and keeps its focus.

const onClick = new WeakMap();
let overlay;

/** An element. `click` says what a click on it does; any other property is the element's own. */
function make({ click, ...properties }, ...children) {
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  Object.assign(element, properties).append(...children);
  if (click) onClick.set(element, click);
  return element;
}

const makeButton = (ariaLabel, click, text = ariaLabel) =>
  make({ role: "button", ariaLabel, click }, text);

function showPanel(panel) {
  if (!overlay) {
    overlay = make({}).attachShadow({ mode: "closed" });
    overlay.host.style.cssText = "all: initial !important; display: contents !important";
    overlay.adoptedStyleSheets = [new CSSStyleSheet()];
    overlay.adoptedStyleSheets[0].replaceSync(OVERLAY_CSS);
  }
  if (!overlay.host.isConnected) document.documentElement.append(overlay.host);
  panel.classList.add("panel");
  panel.popover = "manual"; // the top layer, above the page's modal dialogs too
  overlay.append(panel);
  panel.showPopover();
  return panel;
}

function removePanel(panel) {
  panel?.remove();
  if (!overlay?.firstChild) overlay?.host.remove();
}

/** Below an element, or above it where there is more room. */
function placeBy(panel, element) {
  const [x, y, , height] = placeOf(element, element.getBoundingClientRect());
  const { clientWidth } = document.documentElement;
  const [above, below] = [Math.min(y, innerHeight), innerHeight - Math.max(y + height, 0)];
  const isBelow = panel.offsetHeight <= below || below >= above;
  if (panel.querySelector(".rows") && !panel.querySelector(".grid")) {
    panel.style.maxHeight = `${Math.max(isBelow ? below : above, 100)}px`;
  }
  panel.style.maxWidth = `${clientWidth}px`;
  const top = isBelow ? y + height : y - panel.offsetHeight;
  const within = (place, room) => `${Math.round(Math.max(0, Math.min(place, room)))}px`;
  panel.style.left = within(x, clientWidth - panel.offsetWidth);
  panel.style.top = within(top, innerHeight - panel.offsetHeight);
}

function holds(element, x, y) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

/** Our elements at a point, from the panel inwards. None if the page is there. */
function oursAt(x, y) {
  const found = [];
  let among = overlay?.querySelectorAll(".panel:not(.matches)") ?? [];
  for (let hit; (hit = [...among].findLast((each) => holds(each, x, y))); among = hit.children) {
    found.push(hit);
  }
  return found;
}

const isOurs = (node) => Boolean(overlay) && node.getRootNode() === overlay;

/** Scrolls its own list alone, where `scrollIntoView` would move the page too. */
function reveal(row) {
  const rows = row.closest(".rows");
  if (!rows) return;
  const [inner, outer] = [row.getBoundingClientRect(), rows.getBoundingClientRect()];
  rows.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
}

/** One line of text that starts out selected, so that typing replaces it. */
function makeTextLine(ariaLabel, text, changed = () => {}) {
  const shown = make({ ariaHidden: "true" });
  shown.style.display = "inline";
  const line = { element: make({ role: "textbox", ariaLabel }, shown) };
  function show(value, isWhole) {
    line.text = shown.textContent = line.element.ariaValueText = value;
    shown.className = isWhole && value ? "whole" : "";
    line.element.scrollLeft = isWhole ? 0 : line.element.scrollWidth;
  }
  line.set = (value) => (show(value, false), changed(value));
  line.onKey = (key) => {
    const kept = shown.className ? "" : line.text;
    if (key === "Control+a") show(line.text, true);
    else if (key === "End" || key === "ArrowRight") show(line.text, false);
    else if (key === "Backspace") line.set([...kept].slice(0, -1).join(""));
    else if (key === "Delete") line.set(kept);
    else if (isCharacter(key)) line.set(kept + key);
    else return false;
    return true;
  };
  onClick.set(line.element, () => show(line.text, true));
  show(text, true);
  return line;
}

const isCharacter = (key) => [...key].length === 1;
