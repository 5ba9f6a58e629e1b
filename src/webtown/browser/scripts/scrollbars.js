// The browser draws the scrollbars, but we work them: it repeats a press by the wall clock.

const ARROW_PIXELS = 18;
const SHORTEST_THUMB = 17;
const PIXELS_A_LINE = 40;
const SHARE_OF_A_PAGE = 0.875;
let dragThumb = null; // while one is held: given the mouse's place

/** The scrollbar of this element that is at the point, if one is. */
function scrollbarOf(element, x, y) {
  const page = element.ownerDocument;
  const isPage = element === page.documentElement;
  const scroller = isPage ? page.scrollingElement : element;
  const { innerWidth, innerHeight } = page.defaultView;
  const whole = { left: 0, top: 0, width: innerWidth, height: innerHeight };
  const [left, top, width, height] = placeOf(
    element,
    isPage ? whole : element.getBoundingClientRect(),
  );
  if (!scroller?.clientWidth || (!isPage && scroller === page.scrollingElement)) return null;
  const start = isPage ? [left, top] : [left + element.clientLeft, top + element.clientTop];
  const [inX, inY] = [x - start[0], y - start[1]];
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = scroller;
  const hasRoom = (outer, inner) => outer - inner > 5; // more than a border takes
  if (inX >= clientWidth && scrollHeight > clientHeight && hasRoom(width, clientWidth)) {
    return { scroller, side: "top", axis: 1, at: inY, length: clientHeight, all: scrollHeight };
  }
  if (inY >= clientHeight && scrollWidth > clientWidth && hasRoom(height, clientHeight)) {
    return { scroller, side: "left", axis: 0, at: inX, length: clientWidth, all: scrollWidth };
  }
  return null;
}

/** Returns whether the point is on a scrollbar. `ours` is our own element there, if any. */
function pressScrollbar(x, y, ours) {
  const hit = ours ?? elementAt(x, y) ?? document.documentElement;
  const element = hit.contentDocument?.documentElement ?? hit;
  const scrolls =
    element === element.ownerDocument.documentElement ||
    /auto|scroll/.test(styleOf(element).overflow);
  const bar = scrolls && scrollbarOf(element, x, y);
  if (!bar || bar.at >= bar.length) return false;
  const { scroller, side, axis, at, length, all } = bar;
  const before = axis ? scroller.scrollTop : scroller.scrollLeft;
  const scroll = (by) =>
    scroller.scrollTo({ [side]: Math.round(before + by), behavior: "instant" });
  const track = length - 2 * ARROW_PIXELS;
  const thumb = Math.max(SHORTEST_THUMB, (track * length) / all);
  const scale = (all - length) / Math.max(track - thumb, 1);
  const onThumb = at - ARROW_PIXELS - before / scale;
  if (at < ARROW_PIXELS) scroll(-PIXELS_A_LINE);
  else if (at > length - ARROW_PIXELS) scroll(PIXELS_A_LINE);
  else if (onThumb < 0 || onThumb > thumb) scroll(Math.sign(onThumb) * SHARE_OF_A_PAGE * length);
  else dragThumb = (...place) => scroll((place[axis] - [x, y][axis]) * scale);
  return true;
}
