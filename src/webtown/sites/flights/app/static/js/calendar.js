// The two-month date picker, with the lowest fare on each day.

import { on } from "./kit.js";
import { clearError } from "./page.js";

const picker = Object.assign(document.createElement("div"), { className: "popover calendar" });
picker.role = "dialog";
let field;

function close() {
  picker.remove();
  field = null;
}

async function open(input, month) {
  field = input;
  const { elements } = input.form;
  const [from, to] = input.dataset.calendar.split(" ").map((name) => elements[name]?.value);
  const query = {
    month: month || input.value || elements.depart?.value || "",
    from: from ?? "",
    to: to ?? "",
    cabin: elements.cabin?.value ?? "",
  };
  const page = await (await fetch(`/calendar?${new URLSearchParams(query)}`)).text();
  if (field !== input) return;
  picker.innerHTML = page;
  picker.ariaLabel = `${input.labels[0].textContent} date`;
  const chosen = [...input.form.querySelectorAll("[data-calendar]:enabled")].map((f) => f.value);
  for (const day of picker.querySelectorAll(".month button")) {
    day.ariaPressed = chosen.includes(day.value);
  }
  input.closest(".control").append(picker);
}

on("click", "[data-calendar]", (input) => open(input));
on("input", "[data-calendar]", close);
on("keydown", "[data-calendar]", (input, { key }) => key === "ArrowDown" && open(input));
on("keydown", "body", (_, { key }) => key === "Escape" && close());
on("click", ".calendar [data-month]", ({ dataset }) => open(field, dataset.month));
on("click", ".calendar .month button", (day) => {
  const input = field;
  const back = input.name === "depart" && input.form.elements.return;
  input.value = day.value;
  clearError(input);
  close();
  const next = back && !back.disabled && !back.value ? back : input;
  next.focus();
  if (next !== input) open(next);
});
for (const type of ["mousedown", "focusin"]) {
  on(type, "body", (_, { target }) => target !== field && !picker.contains(target) && close());
}
