// A two-month calendar that picks a range, or one day for a one-way flight. Days are ISO strings.

const DAY_MS = 86400000;
const iso = (time) => new Date(time).toISOString().slice(0, 10);
const worded = (day, parts) =>
  new Date(day).toLocaleDateString("en-US", { timeZone: "UTC", ...parts });
const monthOf = (day) => 12 * day.slice(0, 4) + Number(day.slice(5, 7)) - 1;
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Returns what to do when the popover opens. */
export function pickDates(slot) {
  const form = slot.closest("form");
  const { start, end } = form.elements;
  const today = Date.parse(slot.dataset.today);
  const [first, last] = [iso(today + DAY_MS), iso(today + slot.dataset.horizon * DAY_MS)];
  const [earlier, later] = slot.querySelectorAll("[data-turn]");
  const isOneWay = () => form.elements.trip?.value === "oneway";
  let shown;
  let awaitsEnd = false;

  function drawMonth(month) {
    const dayOf = (number) => iso(Date.UTC(Math.floor(month / 12), month % 12, number));
    const grid = element("div", { className: "month" });
    grid.append(
      element("b", { textContent: worded(dayOf(1), { month: "long", year: "numeric" }) }),
    );
    for (const letter of "SMTWTFS") {
      grid.append(element("small", { textContent: letter, ariaHidden: true }));
    }
    for (let number = 1; monthOf(dayOf(number)) === month; number++) {
      const value = dayOf(number);
      const button = element("button", { type: "button", value, textContent: number });
      button.ariaLabel = worded(value, { dateStyle: "long" });
      button.disabled = value < first || value > last;
      if (number === 1) button.style.gridColumn = new Date(value).getUTCDay() + 1;
      grid.append(button);
    }
    return grid;
  }

  function mark() {
    const days = [start.value, isOneWay() ? "" : end.value].filter(Boolean);
    const label = days.map((day) => worded(day, { month: "short", day: "numeric" })).join(" – ");
    slot.querySelector(".opener span").textContent = label || "Add dates";
    const nights = (Date.parse(days[1]) - Date.parse(days[0])) / DAY_MS;
    slot.querySelector(".length").textContent =
      nights > 0 ? `${nights} night${nights > 1 ? "s" : ""}` : awaitsEnd ? "Now the last day" : "";
    for (const button of slot.querySelectorAll(".month button")) {
      button.ariaPressed = days.includes(button.value);
      button.classList.toggle("between", days[0] < button.value && button.value < days[1]);
    }
  }

  function turnTo(month) {
    shown = Math.max(monthOf(first), Math.min(month, monthOf(last) - 1));
    earlier.disabled = shown === monthOf(first);
    later.disabled = shown === monthOf(last) - 1;
    slot.querySelector(".months").replaceChildren(drawMonth(shown), drawMonth(shown + 1));
    mark();
  }

  slot.addEventListener("click", ({ target }) => {
    const turn = target.closest("[data-turn]");
    if (turn) turnTo(shown + Number(turn.dataset.turn));
    if (!target.matches(".month button")) return;
    const isEnd = awaitsEnd && target.value > start.value;
    [start.value, end.value] = isEnd ? [start.value, target.value] : [target.value, ""];
    awaitsEnd = !isEnd && !isOneWay();
    mark();
  });
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "trip") return;
    if (end.value <= start.value) end.value = "";
    mark();
  });

  for (const input of [start, end]) {
    if (!/^\d{4}-\d\d-\d\d$/.test(input.value) || !Date.parse(input.value)) input.value = "";
  }
  mark();
  return () => {
    awaitsEnd = Boolean(start.value) && !end.value && !isOneWay();
    turnTo(monthOf(start.value || first));
  };
}
