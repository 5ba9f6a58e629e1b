// The map of results: drag it, zoom it, and press a pin to see its hotel.

const SCALES = [1, 1.5, 2.25];

export function wakeMap(atlas) {
  const viewport = atlas.querySelector(".viewport");
  const peek = atlas.querySelector(".peek");
  const [closer, farther] = atlas.querySelectorAll("[data-zoom]");
  let level = 0;

  function zoomTo(next) {
    const growth = SCALES[next] / SCALES[level];
    const [x, y] = [viewport.clientWidth / 2, viewport.clientHeight / 2];
    const center = [viewport.scrollLeft + x, viewport.scrollTop + y];
    level = next;
    atlas.style.setProperty("--scale", SCALES[level]);
    viewport.scrollTo(center[0] * growth - x, center[1] * growth - y);
    closer.disabled = level === SCALES.length - 1;
    farther.disabled = level === 0;
  }

  function open(pin) {
    for (const each of atlas.querySelectorAll(".pin")) each.ariaExpanded = each === pin;
    peek.replaceChildren(pin?.nextElementSibling.content.cloneNode(true) ?? "");
    // On the other half of the map, so that it never hides its own pin.
    const middle = viewport.getBoundingClientRect().top + viewport.clientHeight / 2;
    peek.classList.toggle("above", pin?.getBoundingClientRect().top > middle);
  }

  atlas.addEventListener("click", ({ target }) => {
    const zoom = target.closest("[data-zoom]");
    if (zoom) zoomTo(level + Number(zoom.dataset.zoom));
    else if (target.closest(".pin, [data-dismiss]")) open(target.closest(".pin"));
  });
  viewport.addEventListener("mousemove", ({ buttons, movementX, movementY }) => {
    if (buttons === 1) viewport.scrollBy(-movementX, -movementY);
  });
}
