// Find where a referenced node is, and get it ready for the mouse or the keyboard.

// The types of field whose value is not typed as it stands, each with an example of one.
const SET_WHOLE = {
  color: "#1a73e8",
  date: "2026-01-31",
  "datetime-local": "2026-01-31T14:30",
  month: "2026-01",
  range: "50, within its min, max and step",
  time: "14:30",
  week: "2026-W05",
};

function nodeAt(ref) {
  const node = referred.get(ref)?.deref();
  if (!node?.isConnected) throw `there is no element [${ref}] on this page`;
  return node;
}

const elementOf = (node) =>
  node.nodeType === Node.TEXT_NODE ? (node.parentElement ?? node.parentNode.host) : node;

function rectsOf(node) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  const own = node.nodeType === Node.TEXT_NODE ? [] : [...node.getClientRects()];
  return (own.length ? own : [...range.getClientRects()]).filter((r) => r.width && r.height);
}

/** A point of a node's own frame, in the coordinates of the top one. */
function toViewport(node, x, y) {
  const frame = node.ownerDocument.defaultView.frameElement;
  if (!frame) return { x, y };
  const { left, top } = frame.getBoundingClientRect();
  return toViewport(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
}

function hitAt(root, x, y) {
  const hit = root.elementFromPoint(x, y);
  return hit?.shadowRoot && hit.shadowRoot !== root ? (hitAt(hit.shadowRoot, x, y) ?? hit) : hit;
}

/** The page's element at a point of the viewport, through shadow roots and frames. */
function elementAt(x, y, root = document) {
  const hit = hitAt(root, x, y);
  if (!hit?.contentDocument) return hit;
  const { left, top } = hit.getBoundingClientRect();
  return elementAt(x - left - hit.clientLeft, y - top - hit.clientTop, hit.contentDocument) ?? hit;
}

const outerOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;

function isInside(hit, element) {
  for (let node = hit; node; node = node.assignedSlot ?? node.parentNode ?? node.host) {
    if (node === element || node.control === element) return true;
    if (node.defaultView?.frameElement) return isInside(node.defaultView.frameElement, element);
  }
  return false;
}

function aim(node) {
  const [rect] = rectsOf(node);
  if (!rect) return null;
  const [x, y] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
  const point = toViewport(node, x, y);
  const onScreen = point.x >= 0 && point.y >= 0 && point.x < innerWidth && point.y < innerHeight;
  const hit = onScreen && (isOurs(node) ? oursAt(x, y).at(-1) : elementAt(point.x, point.y));
  return { ...point, onScreen, clear: isInside(hit, elementOf(node)) };
}

/** A custom checkbox hides its input, and is clicked by its label; an option, by its row. */
const handleOf = (node) =>
  popup?.rowOf?.get(node) ??
  (node.labels?.length && !(rectsOf(node)[0]?.width > 2) ? node.labels[0] : node);

/** Where a person would put the mouse, having scrolled if they had to. It may be covered. */
function point(ref) {
  const select = nodeAt(ref).localName === "option" && nodeAt(ref).closest("select");
  if (select && !rectsOf(nodeAt(ref)).length && popup?.owner !== select) {
    openOptions(reach(refOf(select)));
  }
  const node = handleOf(nodeAt(ref));
  if (isOurs(node)) reveal(elementOf(node));
  else if (node !== popup?.owner || popup.give) closePopup();
  if (!isOurs(node) && !aim(node)?.clear) {
    elementOf(node).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  }
  const aimed = aim(node);
  if (!aimed?.onScreen) throw `element [${ref}] is not visible`;
  return { ...aimed, isOurs: isOurs(node) || node === popup?.owner };
}

/** One line of the tree may run through several paragraphs. This finds the one with these words. */
function pieceWith(first, words) {
  const walker = first.ownerDocument.createTreeWalker(first.getRootNode(), NodeFilter.SHOW_TEXT);
  for (const wanted of [words, words.split(" ").at(-1)]) {
    for (let node = (walker.currentNode = first); node; node = walker.nextNode()) {
      if (squeeze(node.data ?? "").includes(wanted) && rectsOf(node).length) return node;
    }
  }
  return first;
}

function box(ref, words) {
  const node = words
    ? pieceWith(nodeAt(ref), words)
    : (popup?.rowOf?.get(nodeAt(ref)) ?? nodeAt(ref));
  const { left, top, width, height } = elementOf(node).getBoundingClientRect();
  return { ...toViewport(node, left, top), width, height };
}

function reach(ref) {
  const element = elementOf(nodeAt(ref));
  if (element.matches(":disabled") || element.readOnly) throw `element [${ref}] is disabled`;
  if (!point(ref).clear) throw `element [${ref}] is covered by another`;
  closePopup();
  element.focus();
  return element;
}

function focusOn(ref) {
  const element = elementOf(nodeAt(ref));
  if (element === popup?.line?.element || element === popup?.owner) return; // it has the keys
  if (isOurs(handleOf(element))) throw `element [${ref}] takes no keys; click it`;
  closePopup();
  element.focus();
}

function needsToggling(ref, wanted) {
  const element = elementOf(nodeAt(ref));
  const role = roleOf(element);
  if (!/checkbox|radio|switch/.test(role)) throw `element [${ref}] cannot be checked`;
  const checked = element.checked ?? element.ariaChecked === "true";
  if (checked && !wanted && role === "radio") throw `choose another radio button than [${ref}]`;
  return checked !== wanted;
}

/** Each element of the last tree that is in the viewport and not covered, with its box. */
function boxes() {
  const found = [];
  for (const [ref, weak] of referred) {
    let node = weak.deref();
    if (!node?.isConnected || node.nodeType === Node.TEXT_NODE) continue;
    node = handleOf(node);
    const aimed = aim(node);
    if (aimed?.clear && (isOurs(node) || !oursAt(aimed.x, aimed.y).length)) {
      found.push([ref, ...placeOf(node, rectsOf(node)[0]).map(Math.round)]);
    }
  }
  return found;
}

function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Select a field's text, to be typed over. Returns false if it was set whole instead. */
function beginFill(ref, text) {
  const field = elementOf(nodeAt(ref));
  if (field === popup?.line?.element) return (popup.line.set(text), false);
  const isButton = ["button", "checkbox", "radio"].includes(ROLE_OF_INPUT[field.type]);
  if (!field.isContentEditable && (!field.matches("input, textarea") || isButton)) {
    throw `element [${ref}] is not a field that takes text`;
  }
  reach(ref);
  if (field.type in SET_WHOLE) {
    const before = field.value;
    field.value = text;
    if (field.value !== text) {
      field.value = before;
      throw `the ${field.type} field [${ref}] does not take that value; write it as in ${SET_WHOLE[field.type]}`;
    }
    announceChange(field);
    return false;
  }
  if (field.select) field.select();
  else field.ownerDocument.getSelection().selectAllChildren(field);
  return true;
}

function choose(ref, labels) {
  const select = nodeAt(ref);
  if (select.localName !== "select") throw `element [${ref}] is not a list of options`;
  if (labels.length !== 1 && !select.multiple) throw `element [${ref}] takes one option`;
  const options = [...select.options].filter((option) => !option.disabled);
  const chosen = labels.map((wanted) => {
    const folded = squeeze(wanted).toLowerCase();
    const option =
      options.find((each) => squeeze(each.label).toLowerCase() === folded) ??
      options.find((each) => each.value === wanted);
    if (!option) throw `element [${ref}] has no option ${JSON.stringify(wanted)}`;
    return option;
  });
  reach(ref);
  if (labels.length !== 1) select.selectedIndex = -1; // one label alone adds to those chosen
  for (const option of chosen) option.selected = true;
  announceChange(select);
}

/** Scroll what is under the point, as a wheel does. Returns whether anything came of it. */
function scrollAt(x, y, left, top) {
  let element = elementAt(x, y) ?? document.documentElement; // as over the page's scrollbar
  const wheel = { deltaX: left, deltaY: top, bubbles: true, cancelable: true, composed: true };
  if (!element.dispatchEvent(new WheelEvent("wheel", wheel))) return true;
  while (element) {
    const page = element.ownerDocument;
    if (element === page.documentElement) element = page.scrollingElement; // in quirks mode
    const scrolls =
      element === page.scrollingElement || /auto|scroll/.test(styleOf(element).overflow);
    const before = [element.scrollLeft, element.scrollTop].join();
    if (scrolls) element.scrollBy({ left, top, behavior: "instant" });
    if (before !== [element.scrollLeft, element.scrollTop].join()) return true;
    element = element === page.scrollingElement ? page.defaultView.frameElement : outerOf(element);
  }
  return false;
}
