// Popups that pick a date, a week, a month, a time or a color.

const DAY_MS = 86_400_000;
let startMs; // of the page's clock
const startAt = (ms) => void (startMs = ms);
const twoDigits = (number) => `${number}`.padStart(2, "0");
const inWords = (day, parts) => day.toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });
const daysLater = (day, days) => new Date(+day + days * DAY_MS);
const isoDay = (day) => day.toISOString().split("T")[0];

function monthsLater(day, months) {
  const last = new Date(day);
  last.setUTCMonth(day.getUTCMonth() + months + 1, 0);
  return daysLater(last, Math.min(day.getUTCDate() - last.getUTCDate(), 0));
}

/** How a field of this type spells the day. The browser knows the weeks' numbers. */
function spelled(day, type) {
  const field = Object.assign(document.createElement("input"), { type });
  field.valueAsDate = day;
  return field.value;
}

/** A month of days, or a year of months. */
function makeCalendar(owner, type, pick) {
  const asDay = (text) =>
    Object.assign(document.createElement("input"), { type, value: text.split("T")[0] }).valueAsDate;
  const [least, most] = [asDay(owner.min), asDay(owner.max)];
  const isFree = (day) => {
    const start = asDay(spelled(day, type));
    return start && !(least && start < least) && !(most && start > most);
  };
  const today = new Date(startMs - (startMs % DAY_MS));
  let cursor = asDay(owner.value) ?? (isFree(today) ? today : most && most < today ? most : least);
  const [title, grid] = [make({ className: "title" }), make({ role: "listbox" })];
  const ofMonths = type === "month";

  function cell(day, text, parts) {
    const isCursor = spelled(day, type) === spelled(cursor, type);
    const states = { ariaSelected: `${isCursor}`, ariaDisabled: `${!isFree(day)}` };
    const click = () => (moveTo(day), pick(spelled(day, type)));
    return make({ role: "option", ariaLabel: inWords(day, parts), click, ...states }, text);
  }
  function days() {
    const first = daysLater(cursor, 1 - cursor.getUTCDate());
    const count = (monthsLater(first, 1) - first) / DAY_MS;
    const names = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
    const cells = [...names, ...Array(first.getUTCDay()).fill("")].map((name) =>
      make({ ariaHidden: "true" }, name),
    );
    for (let n = 0; n < count; n++) {
      cells.push(cell(daysLater(first, n), `${n + 1}`, { dateStyle: "long" }));
    }
    return cells;
  }
  function months() {
    return Array.from({ length: 12 }, (_, month) => {
      const day = monthsLater(cursor, month - cursor.getUTCMonth());
      return cell(day, inWords(day, { month: "short" }), { month: "long", year: "numeric" });
    });
  }
  function moveTo(day) {
    if (day.getUTCFullYear() < 1 || day.getUTCFullYear() > 9999) return;
    cursor = day;
    title.textContent = inWords(day, { year: "numeric", ...(!ofMonths && { month: "long" }) });
    grid.className = ofMonths ? "grid months" : "grid";
    grid.style.height = ofMonths ? "84px" : "196px"; // so that the buttons never move
    grid.style.alignContent = "start";
    grid.replaceChildren(...(ofMonths ? months() : days()));
  }
  const turn = (name, by, sign) => makeButton(name, () => moveTo(monthsLater(cursor, by)), sign);
  const byMonth = ofMonths ? [] : [turn("Previous month", -1, "‹"), turn("Next month", 1, "›")];
  const head = [turn("Previous year", -12, "«"), byMonth[0], title, byMonth[1]];
  const now = makeButton("Today", () => (moveTo(today), pick(spelled(today, type))));
  now.ariaDisabled = `${!isFree(today)}`;
  const element = make(
    {},
    make({ className: "line" }, ...head.filter(Boolean), turn("Next year", 12, "»")),
    grid,
    make(
      { className: "line" },
      makeButton("Clear", () => (closePopup(), setValue(owner, ""))),
      now,
    ),
  );
  function onKey(key) {
    const row = ofMonths ? 4 : 7;
    const cells = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    const pages = { PageUp: -1, PageDown: 1 }[key];
    if (cells) moveTo((ofMonths ? monthsLater : daysLater)(cursor, cells));
    else if (pages) moveTo(monthsLater(cursor, ofMonths ? 12 * pages : pages));
    else if (key !== "Enter" && key !== " ") return false;
    else if (isFree(cursor)) pick(spelled(cursor, type));
    else say("that choice is disabled");
    return true;
  }
  moveTo(cursor ?? today);
  return { element, onKey };
}

/** Hours, minutes, and AM or PM. `changed` gets the time as a field spells it. */
function makeClock(owner, time, changed) {
  const [hour, minute] = time.split(":").map(Number);
  const step = Math.min(60, Math.max(1, Math.round(owner.step / 60) || 1));
  const minutes = [...new Set([...Array(60).keys()].filter((n) => n % step === 0 || n === minute))];
  const columns = [
    ["Hour", [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(twoDigits), hour % 12],
    ["Minute", minutes.map(twoDigits), minutes.indexOf(minute)],
    ["AM or PM", ["AM", "PM"], Math.floor(hour / 12)],
  ];
  const chosen = columns.map(([, , index]) => index);
  let active = 0;
  const value = () => `${twoDigits(chosen[0] + 12 * chosen[2])}:${twoDigits(minutes[chosen[1]])}`;
  function choose(column, index) {
    lists[(active = column)].moveTo((chosen[column] = index));
    changed(value());
  }
  const lists = columns.map(([name, texts, current], column) => {
    const items = texts.map((text, index) => ({ text, pick: () => choose(column, index) }));
    return makeList(name, items, current);
  });
  function onKey(key) {
    const [across, down] = [
      { ArrowLeft: -1, ArrowRight: 1 }[key],
      { ArrowUp: -1, ArrowDown: 1 }[key],
    ];
    const count = lists[active].rows.length;
    if (across) active = Math.max(0, Math.min(active + across, 2));
    else if (down) choose(active, (chosen[active] + down + count) % count);
    return Boolean(across || down);
  }
  return { elements: lists.map((list) => list.element), onKey, value };
}

function datePicker(owner) {
  const calendar = makeCalendar(owner, owner.type, (day) => (closePopup(), setValue(owner, day)));
  return { ariaLabel: "Calendar", parts: [calendar.element], onKey: calendar.onKey };
}

/** With a calendar beside it, for a field that takes a date too. */
function timePicker(owner) {
  const hasDate = owner.type !== "time";
  const start = (owner.value || (hasDate ? "" : "12:00")).split("T");
  let day = hasDate && (start[0] || isoDay(new Date(startMs)));
  const store = () => setValue(owner, hasDate ? `${day}T${clock.value()}` : clock.value());
  const done = () => (closePopup(), store());
  const clock = makeClock(owner, start.at(-1) || "12:00", store);
  const calendar = hasDate && makeCalendar(owner, "date", (picked) => ((day = picked), store()));
  const parts = [
    make({ className: "beside" }, ...(calendar ? [calendar.element] : []), ...clock.elements),
    make({ className: "line" }, make({}), makeButton("Done", done)),
  ];
  function onKey(key) {
    const isUsed = (calendar || clock).onKey(key);
    if (key === "Enter") done();
    return isUsed || key === "Enter";
  }
  return { ariaLabel: "Time picker", parts, onKey };
}

const COLORS = `000000 434343 666666 999999 b7b7b7 d9d9d9 efefef ffffff
  ff0000 ff9900 ffff00 00ff00 00ffff 0000ff 9900ff ff00ff
  ea9999 f9cb9c ffe599 b6d7a8 a2c4c9 9fc5e8 b4a7d6 d5a6bd
  990000 b45f06 bf9000 38761d 134f5c 0b5394 351c75 741b47`.split(/\s+/);

function colorPicker(owner) {
  function pick(text) {
    const [, digits] = /^#?([\da-f]{6})$/i.exec(text.trim()) ?? [];
    if (!digits) return say("a color is six hexadecimal digits, such as #1a73e8");
    closePopup();
    setValue(owner, `#${digits.toLowerCase()}`);
  }
  const swatches = COLORS.map((digits) => {
    const [ariaLabel, click] = [`#${digits}`, () => pick(digits)];
    const ariaSelected = `${owner.value === ariaLabel}`;
    return make({
      role: "option",
      ariaLabel,
      ariaSelected,
      click,
      style: `background: #${digits}`,
    });
  });
  const line = makeTextLine("Hex", owner.value);
  const parts = [
    make({ role: "listbox", className: "grid colors" }, ...swatches),
    make(
      { className: "line" },
      line.element,
      makeButton("Done", () => pick(line.text)),
    ),
  ];
  const onKey = (key) => (key === "Enter" ? (pick(line.text), true) : line.onKey(key));
  return { ariaLabel: "Color picker", parts, onKey, line };
}

function openPicker(owner) {
  const pickers = { color: colorPicker, time: timePicker, "datetime-local": timePicker };
  const { ariaLabel, parts, ...rest } = (pickers[owner.type] ?? datePicker)(owner);
  openPopup({ owner, panel: make({ role: "dialog", ariaLabel }, ...parts), ...rest });
}
