// Tell text that a person can see from text that is clipped out of sight.

const OVERFLOWS_THE_VIEWPORT = new Set(["html", "body"]);

const clipsOverflow = (element, style) =>
  style.overflow !== "visible" &&
  !isInline(style) &&
  !OVERFLOWS_THE_VIEWPORT.has(element.localName);

/** The usual ways to leave words to screen readers alone. No scrolling brings them into view. */
function showsNothing(element, style) {
  const isPlaced = style.position === "absolute" || style.position === "fixed";
  if (/^inset\((50|100)%\)$/.test(style.clipPath)) return true;
  if (!isPlaced && !clipsOverflow(element, style)) return false;
  if (isPlaced && style.clip !== "auto") {
    const [top, right, bottom, left] = style.clip.slice("rect(".length).split(",").map(parseFloat);
    if (right - left <= 1 || bottom - top <= 1) return true;
  }
  const { width, height, right } = element.getBoundingClientRect();
  if (clipsOverflow(element, style) && Math.min(width, height) <= 1) return true;
  return isPlaced && parseFloat(style.left) < -innerWidth / 2 && right + scrollX < 0;
}

/** Hidden words may spell out what is drawn beside them, as "$12.99" does for a raised "99". */
const speaksForASibling = (element) =>
  [...(element.parentElement?.children ?? [])].some(
    (sibling) => sibling.ariaHidden === "true" && /[\p{L}\p{N}]/u.test(sibling.innerText ?? ""),
  );

/** A test of whether a rectangle of this element's content is left by all that clips it. */
function sightIn(element) {
  const frames = [];
  let position = "static"; // what is placed escapes the boxes that it is not placed in
  for (let outer = element; outer; outer = outerOf(outer)) {
    const style = styleOf(outer);
    const holdsIt =
      style.transform !== "none" ||
      (position === "absolute" ? style.position !== "static" : position !== "fixed");
    if (!holdsIt) continue;
    if (showsNothing(outer, style)) return () => false;
    if (clipsOverflow(outer, style)) frames.push(outer.getBoundingClientRect());
    position = style.position;
  }
  return ({ left, top, right, bottom }) =>
    frames.every((f) => left < f.right && right > f.left && top < f.bottom && bottom > f.top);
}
