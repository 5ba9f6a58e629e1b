// The table of attempts: filtered, sorted and shown a page at a time. Data only ever becomes text.
const PAGE_SIZE = 50;
const data = JSON.parse(byId("data").textContent);
const filters = byId("filters");
const view = { page: 0, key: null, rising: true };

const won = new Set(data.rows.filter((row) => row.success).map((row) => row.task_id));
const lost = new Set(
  data.rows.filter((row) => !row.success && row.score !== null).map((row) => row.task_id),
);
const OUTCOMES = {
  "": () => true,
  failed: (row) => !row.success,
  succeeded: (row) => row.success,
  flipping: (row) => won.has(row.task_id) && lost.has(row.task_id),
};
const EXACT = ["site", "family", "difficulty", "status", "missed"];

function element(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

const nameOf = (row) => row.task_id + (data.repeats > 1 ? ` #${row.repeat + 1}` : "");
const statusOf = (row) => row.status.replaceAll("_", " ");

function matching() {
  const text = filters.elements.text.value.toLowerCase();
  const rows = data.rows.filter(
    (row) =>
      OUTCOMES[filters.elements.outcome.value](row) &&
      EXACT.every((key) => ["", row[key]].includes(filters.elements[key].value)) &&
      `${nameOf(row)} ${statusOf(row)} ${row.status} ${row.why}`.toLowerCase().includes(text),
  );
  const { key, rising } = view;
  return key
    ? rows.sort((a, b) => ((a[key] > b[key]) - (a[key] < b[key])) * (rising ? 1 : -1))
    : rows;
}

function line(row) {
  const [tr, first, link] = [element("tr"), element("th"), element("a", nameOf(row))];
  link.href = data.episodes ? `#${row.folder}` : `${row.folder}/report.html`;
  first.scope = "row";
  first.append(data.unreported.includes(row.folder) ? nameOf(row) : link);
  const score = element("td", "", "n");
  const tone = row.success ? "good" : row.score ? "warn" : "bad";
  score.append(element("span", row.score?.toFixed(2) ?? "none", `badge ${tone}`));
  const numbers = [
    row.steps,
    ...(data.episodes ? [] : [row.minutes?.toFixed(1) ?? "unknown"]),
    row.seconds.toFixed(1),
    row.cost === null ? "unknown" : `$${row.cost.toFixed(row.cost ? 3 : 0)}`,
  ];
  tr.append(
    first,
    score,
    element("td", statusOf(row), "status"),
    element("td", row.why, "why"),
    ...numbers.map((number) => element("td", number, "n")),
  );
  return tr;
}

function showPage(page = 0) {
  const rows = matching();
  const start = (view.page = page) * PAGE_SIZE;
  const shown = rows.slice(start, start + PAGE_SIZE);
  byId("rows").replaceChildren(...shown.map(line));
  byId("shown").textContent = rows.length
    ? `${start + 1} to ${start + shown.length} of ${rows.length.toLocaleString("en")}`
    : "No attempt matches.";
  byId("earlier").disabled = page === 0;
  byId("later").disabled = start + PAGE_SIZE >= rows.length;
}

for (const key of EXACT) {
  const values = [...new Set(data.rows.map((row) => row[key]).filter(Boolean))].sort();
  filters.elements[key].append(
    ...values.map((value) => new Option(value.replaceAll("_", " "), value)),
  );
  filters.elements[key].hidden = values.length < (key === "missed" ? 1 : 2);
}
for (const link of document.querySelectorAll("[data-filter]")) {
  link.onclick = () => {
    filters.reset();
    filters.elements[link.dataset.filter].value = link.dataset.value;
    showPage();
  };
}
for (const button of document.querySelectorAll("[data-sort]")) {
  button.onclick = () => {
    Object.assign(view, {
      key: button.dataset.sort,
      rising: view.key !== button.dataset.sort || !view.rising,
    });
    for (const head of button.closest("tr").cells) head.ariaSort = null;
    button.parentElement.ariaSort = view.rising ? "ascending" : "descending";
    showPage();
  };
}
filters.oninput = () => showPage();
filters.onsubmit = (event) => event.preventDefault();
filters.querySelector("[type=reset]").onclick = () => (filters.reset(), showPage());
byId("earlier").onclick = () => showPage(view.page - 1);
byId("later").onclick = () => showPage(view.page + 1);
// After Back, the browser puts the filters' values back without an event of their own.
addEventListener("pageshow", () => showPage(view.page));
showPage();
