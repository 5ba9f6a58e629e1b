// An element's role, accessible name and state, after WAI-ARIA and its mapping to HTML.

const ROLE_OF_TAG = {
  article: "article",
  aside: "complementary",
  blockquote: "blockquote",
  button: "button",
  dialog: "dialog",
  fieldset: "group",
  figure: "figure",
  iframe: "iframe",
  li: "listitem",
  main: "main",
  menu: "list",
  meter: "meter",
  nav: "navigation",
  ol: "list",
  option: "option",
  output: "status",
  progress: "progressbar",
  search: "search",
  summary: "button",
  table: "table",
  td: "cell",
  textarea: "textbox",
  tr: "row",
  ul: "list",
};

const ROLE_OF_INPUT = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

const CAPTION_OF = {
  fieldset: ":scope > legend",
  figure: ":scope > figcaption",
  svg: ":scope > title",
  table: ":scope > caption",
};

const NAMED_BY_CONTENT = new Set(
  `button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
   menuitemradio option radio rowheader switch tab tooltip treeitem`.split(/\s+/),
);
const NO_ROLE = new Set(["none", "presentation", "generic", "paragraph", "rowgroup"]);
const ARIA_STATES = ["checked", "selected", "pressed", "expanded", "current", "invalid", "busy"];

const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const isInline = (style) => style.display === "inline" || style.display === "contents";
const hasAuthorName = (element) =>
  element.hasAttribute("aria-label") || element.hasAttribute("aria-labelledby");

/** The children as they are rendered: through shadow roots, slots and frames. */
function renderedChildren(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  switch (element.localName) {
    case "slot":
      return element.assignedNodes().length ? element.assignedNodes() : element.childNodes;
    case "iframe":
      return element.contentDocument?.body ? [element.contentDocument.body] : [];
    case "details":
      return element.open ? element.childNodes : element.querySelectorAll(":scope > summary");
    case "textarea":
    case "select":
    case "noscript":
    case "title":
      return [];
    default:
      return element.childNodes;
  }
}

function roleOf(element) {
  const given = element.getAttribute("role")?.trim().split(" ")[0];
  if (given && /^[a-z-]+$/.test(given)) return NO_ROLE.has(given) ? "" : given;
  const tag = element.localName;
  switch (tag) {
    case "a":
      return element.hasAttribute("href") ? "link" : "";
    case "input":
      return element.list ? "combobox" : (ROLE_OF_INPUT[element.type] ?? "textbox");
    case "select":
      return element.multiple || element.size > 1 ? "listbox" : "combobox";
    case "img":
      return element.getAttribute("alt") === "" ? "" : "img";
    case "th":
      return element.scope === "row" ? "rowheader" : "columnheader";
    case "section":
      return hasAuthorName(element) ? "region" : "";
    case "form":
      return hasAuthorName(element) ? "form" : "";
    case "header":
    case "footer":
      if (element.parentElement?.closest("article, aside, dialog, main, nav, section")) return "";
      return tag === "header" ? "banner" : "contentinfo";
  }
  if (/^h[1-6]$/.test(tag)) return "heading";
  if (element.contentEditable === "true") return "textbox";
  return Object.hasOwn(ROLE_OF_TAG, tag) ? ROLE_OF_TAG[tag] : "";
}

/** What a screen reader says for everything inside an element. */
function contentOf(element, skipped) {
  let text = "";
  for (const child of renderedChildren(element)) {
    if (child.nodeType === Node.TEXT_NODE) text += child.data;
    if (child.nodeType !== Node.ELEMENT_NODE || child === skipped) continue;
    const style = styleOf(child);
    if (child.ariaHidden === "true" || style.display === "none") continue;
    if (style.visibility !== "visible") continue;
    const given = child.ariaLabel || child.getAttribute("alt");
    const gap = isInline(style) && !given && child.localName !== "br" ? "" : " ";
    text += gap + (given || contentOf(child, skipped)) + gap;
  }
  return text;
}

function nameOf(element, role) {
  const root = element.getRootNode();
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const join = (parts) => [...parts].map((part) => contentOf(part, element)).join(" ");
  const caption = CAPTION_OF[element.localName];
  const sources = [
    () => join(ids.map((id) => root.getElementById(id)).filter(Boolean)),
    () => element.ariaLabel,
    () => join(element.labels ?? []),
    () => element.getAttribute("alt"),
    () => element.matches("input:is([type=button], [type=submit], [type=reset])") && element.value,
    () => element.matches("input[type=submit]") && "Submit",
    () => caption && join(element.querySelectorAll(caption)),
    () => NAMED_BY_CONTENT.has(role) && contentOf(element),
    () => element.getAttribute("title") ?? element.getAttribute("placeholder"),
  ];
  for (const source of sources) {
    const name = squeeze(source() || "");
    if (name) return name;
  }
  return "";
}

function valueOf(element, role) {
  if (element.localName === "select") {
    return [...element.selectedOptions].map((option) => option.label).join(", ");
  }
  if (!element.matches("input, textarea")) {
    return element.ariaValueText ?? element.ariaValueNow ?? "";
  }
  if (["button", "checkbox", "radio", "switch"].includes(role)) return "";
  return element.type === "password" ? "•".repeat(element.value.length) : element.value;
}

/** Each state that is set: `true` for a flag, else its text. */
function statesOf(element, role) {
  const states = { value: valueOf(element, role) };
  for (const state of ARIA_STATES) {
    const value = element.getAttribute(`aria-${state}`);
    if (value && value !== "false") states[state] = value === "true" || value;
  }
  if (element.checked === true) states.checked = true;
  if (element.localName === "summary") states.expanded = element.parentElement.open;
  if (role === "heading") states.level = element.ariaLevel ?? element.localName.slice(1);
  if (role === "link") states.url = element.getAttribute("href");
  if (element.localName === "input" && role !== "slider" && element.type in SET_WHOLE) {
    states.type = element.type;
  }
  if (element.localName === "input" && element.type === "file") {
    const value = [...element.files].map((file) => file.name).join(", ");
    Object.assign(states, { value, type: "file", accept: element.accept });
  }
  if (element.matches("input, select")) states.multiple = element.multiple;
  if (element === popup?.owner && !isMessage(popup.panel)) states.expanded = true;
  if (role === "slider") Object.assign(states, { min: element.min, max: element.max });
  if (!states.value) states.placeholder = element.getAttribute("placeholder");
  states.disabled = element.matches(":disabled") || element.ariaDisabled === "true";
  states.focused =
    element.getRootNode().activeElement === element || element === popup?.line?.element;
  return states;
}
