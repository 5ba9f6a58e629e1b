// The one popup that may be open, and the input that goes to it and not to the page.
//
// A popup has a `panel`, and may have:
//   owner      the control that it belongs to
//   onKey      given a key such as "Enter" or "Control+a"; returns whether it used it
//   isPassive  the page keeps the keys that it does not use, and clicks on its owner
//   line       its line of text
//   rowOf      for a select: the row that stands for each option
//   onClose, onSettled

let popup = null;
let news = {}; // for Python: `notes`, and an `order` that is one of our actions

const order = (action) => void (news.order = action);
const say = (note) => void (news.notes ??= []).push(cut(note, 500));

/** Every function that Python calls here ends with this. */
function report(more) {
  const told = { ...news, ...more, isShown: Boolean(overlay?.firstChild) };
  news = {};
  return told;
}

function openPopup(opened) {
  closePopup();
  popup = opened;
  showPanel(popup.panel);
  if (popup.owner && !popup.panel.style.top) placeBy(popup.panel, popup.owner);
  for (const row of popup.panel.querySelectorAll("[aria-selected=true]")) reveal(row);
}

function closePopup() {
  const closed = popup;
  popup = null;
  removePanel(closed?.panel);
  closed?.onClose?.();
}

function* everyRoot(root = document) {
  yield root;
  for (const element of root.querySelectorAll("*")) {
    const inner = element.shadowRoot ?? element.contentDocument;
    if (inner) yield* everyRoot(inner);
  }
}

function focused(root = document) {
  const element = root.activeElement;
  const inner = element?.shadowRoot ?? element?.contentDocument;
  return (inner && focused(inner)) ?? element;
}

// Suggestions hold nothing up, and a select that the page has styled opens inside the page.
const OPEN = ":is(select, input):is(:open)";
const hasNativePopup = (element) =>
  element?.matches(OPEN) &&
  (element.type in SET_WHOLE || element.options) &&
  styleOf(element).appearance !== "base-select";

/** Open ours for the control whose own popup has opened. Only a key can close a select's. */
function takeOver(roots) {
  const opened = roots.flatMap((root) => [...root.querySelectorAll(OPEN)]);
  const owner = [focused(), ...opened].find(hasNativePopup);
  if (owner?.localName === "input") {
    closeNativePicker(owner);
    openPicker(owner);
  } else if (owner && popup?.owner !== owner) {
    openOptions(owner);
  }
  return report({ needsEscape: owner?.localName === "select" });
}

/** It goes with its field's type. The focus must be given anew, and the page hears nothing. */
function closeNativePicker(field) {
  const [type, hadFocus] = [field.getAttribute("type"), field === focused()];
  const hush = () => field.ownerDocument.defaultView.dispatchEvent(new Event("webtown-hush"));
  hush();
  field.setAttribute("type", "text");
  field.blur();
  field.setAttribute("type", type);
  if (hadFocus) field.focus({ preventScroll: true });
  hush();
}

/** For a popup that we cannot find: in a closed shadow root, or in a browser without `:open`. */
function giveUpOnPopup() {
  const host = focused();
  const isPlain = (each) => each.tabIndex < 0 && !each.matches("dialog, [tabindex], :read-write");
  const mayHideOne = host?.matches(":focus") && (isPlain(host) || !CSS.supports("selector(:open)"));
  if (!mayHideOne) return whileStalled();
  host.blur();
  say("that popup cannot be shown; work its control by the keys");
  return report({ needsEscape: true });
}

const afterInput = () => takeOver([]);
const whileStalled = () => takeOver([...everyRoot()]);

function afterSettling(isAttended) {
  const roots = [...everyRoot()];
  roots.forEach(listenTo);
  if (popup?.owner && !popup.give && !popup.owner.checkVisibility()) closePopup();
  if (isAttended) showHints();
  heard.invalid = heard.suggesting = null;
  popup?.onSettled?.();
  return takeOver(roots);
}

let isPressOurs = false;

/** `kind` is "down", "up" or "click". Whatever took the press takes the release too. */
function mouseOnOurs(kind, x, y) {
  let hits = oursAt(x, y);
  if (hits.length && isMessage(hits[0])) hits = [];
  const wasDragging = dragThumb;
  if (kind === "up") dragThumb?.(x, y);
  else isPressOurs = pressOn(hits, x, y);
  if (kind === "down") return report({ isUsed: isPressOurs });
  const target = !wasDragging && hits.findLast((each) => onClick.has(each));
  const isUsed = isPressOurs;
  [dragThumb, isPressOurs] = [null, false];
  if (target?.ariaDisabled === "true") say("that choice is disabled");
  else if (target) onClick.get(target)();
  return report({ isUsed });
}

/** Returns whether the page is not to get it. */
function pressOn(hits, x, y) {
  if (hits.length) {
    pressScrollbar(x, y, hits.at(-1));
    return true;
  }
  const { owner, isPassive, give } = popup ?? {};
  const isOnOwner = Boolean(owner) && !isPassive && !give && isAt(owner, x, y);
  closePopup();
  return isOnOwner || pressScrollbar(x, y);
}

function mouseMovedTo(x, y) {
  if (dragThumb) dragThumb(x, y);
  else showTooltip(x, y);
  return report();
}

/** A click goes through one. */
const isMessage = (panel) => panel.matches("[role=alert], [role=tooltip]");

function isAt(element, x, y) {
  const [left, top, width, height] = placeOf(element, element.getBoundingClientRect());
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** The wheel turns an open list even if the mouse is still on the control that opened it. */
function wheelOnOurs(x, y, down) {
  const hits = oursAt(x, y);
  const isNear = popup?.owner && (hits.length || popup.give || isAt(popup.owner, x, y));
  const rows =
    hits.find((each) => each.matches(".rows")) ?? (isNear && popup.panel.querySelector(".rows"));
  if (rows) rows.scrollTop += down;
  else if (popup?.owner && !hits.length) closePopup();
  return report({ isUsed: Boolean(rows || (popup?.owner && hits.length)) });
}

function keyOnOurs(key) {
  if (!popup) return report({ isUsed: false });
  const { onKey, isPassive, panel } = popup;
  if (onKey?.(key)) return report({ isUsed: true });
  const leaves = key.endsWith("Tab") || isPassive;
  if (leaves || key === "Escape") closePopup();
  else say(`${key} does nothing in the ${panel.ariaLabel.toLowerCase()}; Escape closes it`);
  return report({ isUsed: !leaves || (key === "Escape" && Boolean(onKey)) });
}

function dismiss() {
  closePopup();
  return report({ isUsed: false });
}

const hasTheKeys = () => Boolean(popup && !popup.isPassive);
const takesKeys = () => report({ isUsed: hasTheKeys() });

let noCaret;

/** Hide what only an agent gets, or show it again: the caret, the tabs and the browser's hints. */
function showPageAlone(isAlone) {
  if (!noCaret) (noCaret = new CSSStyleSheet()).replaceSync("* { caret-color: #0000 !important }");
  const others = [...document.adoptedStyleSheets].filter((sheet) => sheet !== noCaret);
  document.adoptedStyleSheets = isAlone ? [...others, noCaret] : others;
  if (popup?.isPassive || !popup?.owner) closePopup();
  overlay?.host.classList.toggle("alone", isAlone);
}
