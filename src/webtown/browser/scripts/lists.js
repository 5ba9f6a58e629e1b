// Popups that are lists: a select's options, a field's suggestions, and the user's files.

const ROWS_A_PAGE = 10;
const MAX_SUGGESTIONS = 200;

/** Rows with `pick` can be chosen, by a click or by the keys. */
function makeList(ariaLabel, items, current = -1) {
  const rows = items.map(({ text, pick, isDisabled, className = "" }) =>
    make(
      pick
        ? { role: "option", className, click: pick, ariaDisabled: isDisabled ? "true" : null }
        : { className: "title" },
      text,
    ),
  );
  const free = [...items.keys()].filter((index) => items[index].pick && !items[index].isDisabled);
  const list = { rows, element: make({ role: "listbox", ariaLabel, className: "rows" }, ...rows) };
  let typed = "";

  list.moveTo = (index) => {
    if (!rows[index]) return;
    if (rows[current]) rows[current].ariaSelected = null;
    rows[(current = index)].ariaSelected = "true";
    reveal(rows[current]);
  };
  function typeAhead(character) {
    typed += character.toLowerCase();
    const starts = (text) => (index) => squeeze(items[index].text).toLowerCase().startsWith(text);
    const from = (first) => [...free.filter((i) => i >= first), ...free.filter((i) => i < first)];
    const isOneLetter = new Set(typed).size === 1; // pressed again, it goes to the next such row
    const whole = typed.length > 1 ? from(current).find(starts(typed)) : undefined;
    list.moveTo(whole ?? (isOneLetter ? from(current + 1).find(starts(typed[0])) : current));
  }
  list.onKey = (key) => {
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: ROWS_A_PAGE, PageUp: -ROWS_A_PAGE };
    const by = { ...moves, Home: -Infinity, End: Infinity }[key];
    if (by) list.moveTo(free[Math.max(0, Math.min(free.indexOf(current) + by, free.length - 1))]);
    else if (key === "Enter" || (key === " " && !typed)) return list.pick();
    else if (isCharacter(key)) typeAhead(key);
    else return false;
    return true;
  };
  list.pick = () => free.includes(current) && (items[current].pick(), true);
  list.onSettled = () => void (typed = "");
  list.moveTo(current);
  return list;
}

function panelAsWideAs(owner, ariaLabel, list) {
  const panel = make({ ariaLabel }, list.element);
  panel.style.minWidth = `${Math.min(Math.round(owner.offsetWidth), innerWidth)}px`;
  return panel;
}

function openOptions(owner) {
  const isShown = (each) => each.matches("option, optgroup") && styleOf(each).display !== "none";
  const parts = [...owner.querySelectorAll("*")].filter(isShown);
  const items = parts.map((part) => ({
    text: part.label,
    className: part.parentElement.matches("optgroup") ? "inside" : "",
    isDisabled: part.matches(":disabled"),
    pick:
      part.localName === "option" &&
      (() => {
        closePopup();
        if (!part.selected) ((part.selected = true), announceChange(owner));
      }),
  }));
  const list = makeList("Options", items, parts.indexOf(owner.selectedOptions[0]));
  function onKey(key) {
    if (key.endsWith("Tab")) list.pick();
    if (!["Enter", "Alt+ArrowUp", "Alt+ArrowDown", "F4"].includes(key)) return list.onKey(key);
    if (!list.pick()) closePopup();
    return true;
  }
  const rowOf = new Map(parts.map((part, index) => [part, list.rows[index]]));
  const panel = panelAsWideAs(owner, "Open list", list);
  openPopup({ owner, panel, rowOf, onKey, onSettled: list.onSettled });
}

function openSuggestions(owner) {
  const typed = owner.value.trim().toLowerCase();
  const items = [...owner.list.options]
    .filter(({ disabled, value }) => !disabled && value)
    .map(({ value, label }) => ({
      text: label && label !== value ? `${value} (${label})` : value,
      pick: () => (closePopup(), setValue(owner, value)),
    }))
    .filter(({ text }) => text.toLowerCase().includes(typed));
  if (!items.length) return;
  const list = makeList("Suggestions", items.slice(0, MAX_SUGGESTIONS));
  const onKey = (key) => ["ArrowDown", "ArrowUp", "Enter"].includes(key) && list.onKey(key);
  openPopup({ owner, panel: panelAsWideAs(owner, "Suggestions", list), onKey, isPassive: true });
}

function setValue(field, value) {
  if (field.value === value) return;
  field.value = value;
  announceChange(field);
}

/** Python has the files, so a choice becomes an order to upload them. */
function openChooser(owner, names) {
  const ticked = new Set();
  const upload = (name) => name.length && order({ type: "upload", name });
  function tick(name, index) {
    if (!ticked.delete(name)) ticked.add(name);
    list.rows[index].ariaChecked = `${ticked.has(name)}`;
    list.moveTo(index);
  }
  const items = names.map((name, index) => ({
    text: name,
    className: owner.multiple ? "ticked" : "",
    pick: () => (owner.multiple ? tick(name, index) : upload([name])),
  }));
  const list = makeList("Files", items);
  const title = owner.multiple ? "Choose files" : "Choose a file";
  const buttons = [makeButton("Cancel", closePopup)];
  if (owner.multiple) buttons.push(makeButton("Open", () => upload([...ticked])));
  const panel = make(
    { role: "dialog", ariaLabel: "File chooser", className: "chooser" },
    make({ className: "line title" }, owner.accept ? `${title} (${owner.accept})` : title),
    names.length ? list.element : make({ className: "line" }, "The folder is empty."),
    make({ className: "line" }, ...buttons),
  );
  panel.style.cssText = `top: 60px; left: ${Math.max(0, (innerWidth - 440) >> 1)}px`;
  let isGiven = false;
  function onKey(key) {
    if (key !== "Enter" || !owner.multiple) return list.onKey(key);
    if (!ticked.size) list.pick();
    return upload([...ticked]);
  }
  openPopup({
    owner,
    panel,
    onKey: (key) => onKey(key) || Boolean(news.order),
    onSettled: list.onSettled,
    onClose: () => isGiven || owner.dispatchEvent(new Event("cancel", { bubbles: true })),
    give: () => ((isGiven = true), closePopup()),
  });
  say("a file chooser is open");
  return report();
}

/** Returns false if `ref` is no file field or, with no `ref`, if no chooser is open. */
function upload(ref, files) {
  const element = ref === null ? null : elementOf(nodeAt(ref));
  const field = element
    ? (element.closest("label")?.control ?? element)
    : popup?.give && popup.owner;
  if (field?.type !== "file") return report({ isUsed: false });
  if (field.matches(":disabled")) throw "that file field is disabled";
  if (files.length > 1 && !field.multiple) throw "that file field takes one file";
  const given = new DataTransfer();
  for (const [name, type, base64] of files) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    given.items.add(new File([bytes], name, { type, lastModified: 0 }));
  }
  (popup?.owner === field && popup.give ? popup.give : closePopup)();
  field.files = given.files;
  announceChange(field);
  return report({ isUsed: true });
}
