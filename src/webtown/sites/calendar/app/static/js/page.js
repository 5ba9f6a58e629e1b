// Dialogs, forms that send themselves, required fields, and starting an event from the grid.

import { enableDialogs, enableSubmitOnChange, missingFields, on, showMissing } from "./kit.js";

enableDialogs();
enableSubmitOnChange();

on("submit", "form", (form, event) => {
  for (const input of missingFields(form)) {
    event.preventDefault();
    showMissing(input);
    input.focus();
  }
});

function clock(minutes) {
  const hour = Math.floor(minutes / 60);
  return `${hour % 12 || 12}:${String(minutes % 60).padStart(2, "0")} ${hour < 12 ? "AM" : "PM"}`;
}

for (const column of document.querySelectorAll(".column[data-day]")) {
  column.addEventListener("click", (event) => {
    if (event.target !== column) return;
    const { day, from, hours } = column.dataset;
    const start = from * 60 + Math.floor((event.offsetY / column.offsetHeight) * hours * 2) * 30;
    const end = Math.min(start + 60, 1439);
    const query = new URLSearchParams({
      start_date: day,
      start_time: clock(start),
      end_time: clock(end),
    });
    location.assign(`/events/new?${query}`);
  });
}
