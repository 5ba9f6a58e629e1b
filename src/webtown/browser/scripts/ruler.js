// Measure what is drawn, as a designer with a ruler and a color picker would.

const MAX_WORDS = 5000;
const tenths = (value) => Math.round(value * 10) / 10;

function* renderedNodes(element) {
  for (const child of renderedChildren(element)) {
    if (child.nodeType === Node.TEXT_NODE) yield child;
    if (child.nodeType !== Node.ELEMENT_NODE || styleOf(child).display === "none") continue;
    yield child;
    yield* renderedNodes(child);
  }
}

function placeOf(node, { left, top, width, height }) {
  const { x, y } = toViewport(node, left, top);
  return [x, y, width, height].map(tenths);
}

const inViewport = ([x, y, width, height]) =>
  width > 0 && height > 0 && x + width > 0 && y + height > 0 && x < innerWidth && y < innerHeight;

/** Each word in sight, and each field's content, as `[text, x, y, width, height]`. */
function words() {
  const found = [];
  const add = (text, place) =>
    text && inViewport(place) && found.push([text.slice(0, 200).toWellFormed(), ...place]);
  for (const node of document.body ? renderedNodes(document.body) : []) {
    if (found.length >= MAX_WORDS) break;
    if (node.nodeType === Node.TEXT_NODE) {
      const range = node.ownerDocument.createRange();
      range.selectNodeContents(node);
      if (!inViewport(placeOf(node, range.getBoundingClientRect()))) continue;
      let isInSight;
      for (const word of node.data.matchAll(/\S+/g)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const rect = range.getBoundingClientRect();
        isInSight ??= sightIn(elementOf(node));
        if (isInSight(rect)) add(word[0], placeOf(node, rect));
      }
    } else if (node.matches("input, textarea, select")) {
      const text = valueOf(node, roleOf(node)) || node.placeholder;
      const rect = node.getBoundingClientRect();
      if (sightIn(node)(rect)) add(text, placeOf(node, rect));
    }
  }
  return found;
}

let inkless;

/** Make all type invisible, or visible again. Nothing moves, and pictures stay as they are. */
function hideType(hidden) {
  if (!inkless) {
    inkless = new CSSStyleSheet();
    inkless.replaceSync("* { -webkit-text-fill-color: transparent !important; }");
  }
  const others = [...document.adoptedStyleSheets].filter((sheet) => sheet !== inkless);
  document.adoptedStyleSheets = hidden ? [...others, inkless] : others;
}

/** What stays in view keeps its old pixels through a scroll, unless something has it repainted. */
function repaint() {
  for (const hidden of [true, false]) {
    hideType(hidden);
    document.documentElement.getBoundingClientRect();
  }
}

function paintOf(style) {
  const paint = {};
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)") paint.fill = style.backgroundColor;
  if (style.backgroundImage.includes("gradient")) paint.gradient = style.backgroundImage;
  const sides = ["Top", "Right", "Bottom", "Left"].map((side) => style[`border${side}`]);
  if (sides.some((side) => !side.startsWith("0px"))) {
    paint.border = new Set(sides).size === 1 ? sides[0] : sides;
  }
  if (style.boxShadow !== "none") paint.shadow = style.boxShadow;
  if (style.outlineStyle !== "none" && style.outlineWidth !== "0px") {
    paint.outline = `${style.outlineWidth} ${style.outlineStyle} ${style.outlineColor}`;
    if (style.outlineOffset !== "0px") paint.outlineOffset = style.outlineOffset;
  }
  if (style.opacity !== "1") paint.opacity = style.opacity;
  if (Object.keys(paint).length && style.borderRadius !== "0px") paint.radius = style.borderRadius;
  return paint;
}

function typeOf(style) {
  const { fontFamily, fontSize, fontWeight, lineHeight, letterSpacing, color } = style;
  const font = `${fontWeight} ${fontSize}/${lineHeight} ${fontFamily}`;
  return { font, color, ...(letterSpacing !== "normal" && { spacing: letterSpacing }) };
}

const followsTheScreen = (style) => style.position === "sticky" || style.position === "fixed";

function offsetsOf(style) {
  const sides = ["top", "right", "bottom", "left"].filter((side) => style[side] !== "auto");
  return Object.fromEntries(sides.map((side) => [side, style[side]]));
}

/** The room inside a box, whether it stays through a scroll, and what it is drawn over. */
function layoutOf(style) {
  return {
    ...(style.padding !== "0px" && { padding: style.padding }),
    ...(followsTheScreen(style) && { position: style.position, offsets: offsetsOf(style) }),
    ...(style.zIndex !== "auto" && { layer: Number(style.zIndex) }),
  };
}

/** The words of generated content, with # for a counter. */
function generatedText({ content }) {
  const pieces = content.matchAll(
    /([\w-]+)\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|\/.*/g,
  );
  const unescaped = (text) =>
    text.replace(
      /\\(?:([0-9a-f]+) ?|(.))/g,
      (_, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)),
    );
  return [...pieces]
    .map(([, call, text]) => (call?.startsWith("counter") ? "#" : unescaped(text ?? "")))
    .join("");
}

/** What is drawn for an element and is no node. A page cannot ask where, so `on` is its owner. */
function pseudoMarksOf(element) {
  const partOf = (name) => element.ownerDocument.defaultView.getComputedStyle(element, `::${name}`);
  const marks = [];
  for (const pseudo of ["before", "after"]) {
    const style = partOf(pseudo);
    if (["none", "normal"].includes(style.content) || style.display === "none") continue;
    const text = generatedText(style);
    marks.push({
      pseudo,
      ...(text && { text, ...typeOf(style) }),
      ...(style.width !== "auto" && { size: [style.width, style.height] }),
      ...(style.position !== "static" && { position: style.position, offsets: offsetsOf(style) }),
      ...(style.margin !== "0px" && { margin: style.margin }),
      ...(style.transform !== "none" && { transform: style.transform }),
      ...paintOf(style),
      ...layoutOf(style),
    });
  }
  const { display, listStyleType } = styleOf(element);
  if (display === "list-item" && listStyleType !== "none") {
    marks.push({ pseudo: "marker", shape: listStyleType, ...typeOf(partOf("marker")) });
  }
  if (element.matches(":placeholder-shown") && element.placeholder) {
    marks.push({
      pseudo: "placeholder",
      text: element.placeholder,
      ...typeOf(partOf("placeholder")),
    });
  }
  if (element.matches(":modal")) marks.push({ pseudo: "backdrop", ...paintOf(partOf("backdrop")) });
  const on = placeOf(element, element.getBoundingClientRect());
  return marks.map((mark) => ({ on, ...mark }));
}

/** The nearest box around an element that stays through a scroll, and takes it along. */
function carrierOf(element) {
  let around = element.parentElement;
  while (around && !followsTheScreen(styleOf(around))) around = around.parentElement;
  if (!around) return {};
  const box = placeOf(around, around.getBoundingClientRect());
  return { inside: { box, ...layoutOf(styleOf(around)) } };
}

function markOf(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    const range = node.ownerDocument.createRange();
    range.selectNodeContents(node);
    const [text, box] = [squeeze(node.data), placeOf(node, range.getBoundingClientRect())];
    return text ? { text, box, ...typeOf(styleOf(elementOf(node))) } : null;
  }
  if (node.ownerSVGElement) return null;
  const box = placeOf(node, node.getBoundingClientRect());
  if (node.localName === "svg") return { box, picture: `drawing:${refOf(node)}` };
  const style = styleOf(node);
  const mark = { ...paintOf(style), ...layoutOf(style) };
  if (node.localName === "img") mark.picture = node.currentSrc;
  if (node.matches("input, textarea, select")) Object.assign(mark, typeOf(style));
  return Object.keys(mark).length ? { box, ...mark } : null;
}

function marksOf(node) {
  const mark = markOf(node);
  const hasParts = node.nodeType === Node.ELEMENT_NODE && node.checkVisibility();
  return [...(mark?.box[2] ? [mark] : []), ...(hasParts ? pseudoMarksOf(node) : [])];
}

/** An element's box, type and colors, then each box that matters, text and picture inside it. */
function measure(ref) {
  const element = ref === null ? document.body : elementOf(nodeAt(ref));
  const box = placeOf(element, element.getBoundingClientRect());
  const marks = [...renderedNodes(element)].flatMap(marksOf);
  // What carries a pseudo-element often has no size of its own.
  const isShown = ({ box, on }) => inViewport(box ?? [on[0], on[1], on[2] || 1, on[3] || 1]);
  const style = styleOf(element);
  const own = {
    box,
    ...typeOf(style),
    ...paintOf(style),
    ...layoutOf(style),
    ...carrierOf(element),
  };
  return [own, ...pseudoMarksOf(element), ...(ref === null ? marks.filter(isShown) : marks)];
}

const DRAWN_WITH = /^(d|[cr]?[xy][12]?|r|points|width|height|viewBox|transform|opacity|stroke-.*)$/;

/** A picture that is drawn in the page, as a file: its shapes and colors and nothing else. */
function drawing(ref) {
  const original = nodeAt(ref);
  if (original.localName !== "svg") throw `element [${ref}] is not a drawing`;
  const redraw = (shape) => {
    const copy = document.createElementNS(shape.namespaceURI, shape.localName);
    for (const { name, value } of shape.attributes) {
      if (DRAWN_WITH.test(name)) copy.setAttribute(name, value);
    }
    for (const paint of ["fill", "stroke"]) copy.setAttribute(paint, styleOf(shape)[paint]);
    const parts = [...shape.children].filter((part) => part instanceof SVGGraphicsElement);
    copy.append(...parts.filter((part) => part.localName !== "foreignObject").map(redraw));
    return copy;
  };
  return new XMLSerializer().serializeToString(redraw(original));
}
