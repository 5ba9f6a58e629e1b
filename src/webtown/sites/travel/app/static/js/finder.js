// Wakes the islands of the search form, and opens and closes their popovers.

import { pickDates } from "./dates.js";
import { suggestPlaces } from "./places.js";
import { pickTravelers } from "./travelers.js";

function attachPopover(slot, onOpen = () => {}) {
  const opener = slot.querySelector(".opener");
  const show = (open) => {
    opener.ariaExpanded = open;
    slot.querySelector(".popover").hidden = !open;
    if (open) onOpen();
  };
  const finish = () => {
    show(false);
    opener.focus();
  };
  opener.addEventListener("click", () => show(opener.ariaExpanded !== "true"));
  slot.querySelector("[data-done]").addEventListener("click", finish);
  slot.addEventListener("keydown", ({ key }) => key === "Escape" && finish());
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, ({ target }) => slot.contains(target) || show(false));
  }
}

document.querySelectorAll(".slot.place").forEach(suggestPlaces);
for (const slot of document.querySelectorAll(".slot.dates")) attachPopover(slot, pickDates(slot));
for (const slot of document.querySelectorAll(".slot.travelers")) {
  pickTravelers(slot);
  attachPopover(slot);
}
