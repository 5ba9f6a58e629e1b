// The page as an accessibility tree in text: one line a node, each with a reference.

const MAX_TREE_LENGTH = 2_000_000;
const MAX_DEPTH = 100;
const HOLDS_ITS_NAME = new Set(["heading", "cell", "gridcell", "columnheader", "rowheader"]);
const BREAKS_LINES = new Set(["address", "br", "dt", "hr", "p", "pre"]);
const LANDMARKS = new Set(["complementary", "form", "navigation", "region", "search"]);
const refs = new WeakMap();
const referred = new Map();

/** A node keeps its reference for as long as its document lives. */
function refOf(node) {
  if (!refs.has(node)) {
    refs.set(node, referred.size + 1);
    referred.set(referred.size + 1, new WeakRef(node));
  }
  return refs.get(node);
}

/** `seen` is the part of a node's name that is not clipped out of sight. */
function addText(siblings, node, text, isClipped = false) {
  const last = siblings.at(-1);
  const seen = isClipped ? " " : text;
  if (last?.role === "text") {
    last.name += text;
    last.seen += seen;
  } else if (text.trim()) {
    siblings.push({ node, role: "text", name: text, seen, states: {}, children: [] });
  }
}

/** A label's words are its control's name, and need not be said twice. */
function namesItsControl(element) {
  const control = element.localName === "label" && element.control;
  return Boolean(control) && !hasAuthorName(control) && control.checkVisibility();
}

/** Paragraphs and line breaks start a line. Other boxes may well stand side by side. */
function gapAround(element, style) {
  if (BREAKS_LINES.has(element.localName) && (element.localName === "br" || !isInline(style))) {
    return "\n";
  }
  if (isInline(style)) return "";
  return element.isContentEditable && style.display === "block" ? "\n" : " ";
}

const inLines = (text) => text.split("\n").map(squeeze).filter(Boolean).join("\n");

/** Append an element to `siblings`. One without a role leaves only what is inside it. */
function collect(element, siblings, outer) {
  if (element.ariaHidden === "true" || element.inert) return;
  const style = styleOf(element);
  if (style.display === "none") return;
  const visible = style.visibility === "visible";
  const inner = {
    pointer: style.cursor === "pointer",
    labelling: outer.labelling || namesItsControl(element),
    clipped:
      (outer.clipped && style.position !== "fixed") ||
      (marksSight && showsNothing(element, style) && !speaksForASibling(element)),
  };
  let role = visible ? roleOf(element) : "";
  if (!role && visible && inner.pointer && !outer.pointer && !inner.labelling) role = "clickable";

  const children = role ? [] : siblings;
  const gap = gapAround(element, style);
  const keepsLines = style.whiteSpaceCollapse !== "collapse";
  addText(children, element, gap);
  for (const child of renderedChildren(element)) {
    if (child.nodeType === Node.ELEMENT_NODE) collect(child, children, inner);
    if (child.nodeType === Node.TEXT_NODE && visible && (role || !inner.labelling)) {
      const text = keepsLines ? child.data : child.data.replaceAll("\n", " ");
      addText(children, child, text, inner.clipped);
    }
  }
  addText(children, element, gap);
  if (role) siblings.push(describe(element, role, children));
}

function describe(element, role, children) {
  let name = nameOf(element, role);
  let seen = LANDMARKS.has(role) && !children.length ? "" : undefined;
  for (const option of element.localName === "select" ? element.options : []) {
    const focused = popup?.rowOf?.get(option)?.ariaSelected === "true";
    const states = { selected: option.selected, disabled: option.disabled, focused };
    children.push({ node: option, role: "option", name: option.label, states, children: [] });
  }
  if (children.length === 1 && children[0].role === "text" && role !== "blockquote") {
    const text = children[0].name;
    if (!name || name === squeeze(text)) seen = children[0].seen;
    if (!name || name.includes(squeeze(text))) [name, children] = [name || text, []];
  }
  // Nothing is said twice: not a caption under its group, nor a link in its heading's name.
  const isCaption = (child) => child?.role === "text" && squeeze(child.name) === name;
  if (isCaption(children[0]) && !NAMED_BY_CONTENT.has(role)) children.shift();
  if (HOLDS_ITS_NAME.has(role) && children.length && name === textOf({ children })) name = "";
  if (element === popup?.owner && popup.panel.role !== "tooltip") children.push(...popupNodes());
  return { node: element, role, name, seen, states: statesOf(element, role), children };
}

let isPopupListed, marksSight;

/** Once in a tree. A select's list is there already, as its options. */
function popupNodes() {
  const nodes = [];
  if (popup && !popup.rowOf && !isPopupListed) collect(popup.panel, nodes, {});
  isPopupListed = true;
  return nodes;
}

const textOf = ({ name, children }) =>
  children.length ? children.map(textOf).filter(Boolean).join(" ") : squeeze(name);

function print({ node, role, name, seen, states, children }, indent, lines) {
  let line = `${indent}[${refOf(node)}] ${role}`;
  if (name) line += ` ${JSON.stringify(inLines(name))}`;
  for (const [state, value] of Object.entries(states)) {
    if (value) line += value === true ? ` ${state}` : ` ${state}=${JSON.stringify(value)}`;
  }
  if (marksSight && seen !== undefined && squeeze(seen) !== squeeze(name)) {
    line += ` seen=${JSON.stringify(squeeze(seen))}`;
  }
  lines.push(line);
  for (const child of children) print(child, `${indent}  `.slice(0, 2 * MAX_DEPTH), lines);
}

/** The last modal dialog among these nodes that belongs to the top document, shadows included. */
function modalAmong(nodes) {
  for (const each of nodes.toReversed()) {
    const inner = modalAmong(each.children);
    if (inner) return inner;
    const { node } = each;
    if (node.localName === "dialog" && node.ownerDocument === document && node.matches(":modal")) {
      return each;
    }
  }
}

const cut = (text, length) => text.slice(0, length).toWellFormed();
const title = () => ({ title: cut(document.title, 1000) });

/** The verifier's tree also says, as `seen`, what is left of a text that is clipped. */
function tree(withSight = false) {
  marksSight = withSight;
  // Behind a modal dialog nothing can be used.
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const nodes = [];
  const lines = [];
  isPopupListed = false;
  if (root) collect(root, nodes, {});
  const modal = modalAmong(nodes);
  for (const node of [...popupNodes(), ...(modal ? [modal] : nodes)]) print(node, "", lines);
  return { ...title(), tree: cut(lines.join("\n"), MAX_TREE_LENGTH) };
}
