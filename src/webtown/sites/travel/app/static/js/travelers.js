// Rooms, adults and children's ages, kept in one field: "2,1-5-9" is two rooms. "x" is no age yet.

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function pickTravelers(slot) {
  const field = slot.querySelector("[name=guests]");
  const parties = slot.querySelector(".parties");
  const mostRooms = Number(slot.dataset.rooms);
  const most = Number(slot.dataset.most);
  const copyOf = (name) =>
    slot.querySelector(`template[data-${name}]`).content.firstElementChild.cloneNode(true);

  function addChild(party, age) {
    const label = party.querySelector(".ages").appendChild(copyOf("age"));
    label.firstChild.textContent = `Child ${label.parentElement.children.length} age`;
    const select = label.querySelector("select");
    select.value = age;
    select.value ||= "x";
  }

  function addParty([adults, ...ages]) {
    const party = parties.appendChild(copyOf("party"));
    party.dataset.adults = Math.max(1, parseInt(adults) || 1);
    for (const age of ages) addChild(party, age);
  }

  /** Brings one room's controls up to date, and returns its adults followed by its ages. */
  function refreshParty(party, index) {
    const adults = Number(party.dataset.adults);
    const ages = [...party.querySelectorAll("select")].map((select) => select.value);
    party.querySelector("legend").textContent = mostRooms ? `Room ${index + 1}` : "Who is flying";
    party.querySelector("[data-remove-room]").hidden = parties.children.length === 1;
    for (const stepper of party.querySelectorAll(".stepper")) {
      const [count, least] = stepper.dataset.kind === "adults" ? [adults, 1] : [ages.length, 0];
      const [less, shown, more] = stepper.querySelectorAll("button, b");
      shown.textContent = count;
      less.disabled = count <= least;
      more.disabled = adults + ages.length >= most;
    }
    return [adults, ...ages];
  }

  function refresh() {
    const rooms = [...parties.children].map(refreshParty);
    const heads = rooms.reduce((sum, [adults, ...ages]) => sum + adults + ages.length, 0);
    field.value = rooms.map((room) => room.join("-")).join();
    field.toggleAttribute("data-incomplete", field.value.includes("x"));
    slot.querySelector("[data-add-room]").disabled = rooms.length >= mostRooms;
    slot.querySelector(".opener span").textContent =
      counted(heads, "traveler") + (mostRooms ? `, ${counted(rooms.length, "room")}` : "");
  }

  slot.addEventListener("click", ({ target }) => {
    const party = target.closest("fieldset");
    const step = Number(target.closest("[data-step]")?.dataset.step);
    if (target.matches("[data-add-room]")) addParty([1]);
    else if (target.matches("[data-remove-room]")) party.remove();
    else if (!step) return;
    else if (target.closest("[data-kind=adults]")) {
      party.dataset.adults = Number(party.dataset.adults) + step;
    } else if (step > 0) addChild(party, "x");
    else party.querySelector(".ages").lastChild.remove();
    refresh();
  });
  slot.addEventListener("change", refresh);

  for (const room of field.value.split(",")) addParty(room.split("-"));
  refresh();
}
