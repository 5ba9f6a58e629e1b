// Give the clicked seat to the traveler whose turn it is, then move on to the next.

import { on } from "./kit.js";

const form = document.querySelector("[data-seating]");
const sitters = [...form.querySelectorAll(".sitters div")].map((row) => ({
  turn: row.querySelector("[type=radio]"),
  seat: row.querySelector("[type=hidden]"),
  shown: row.querySelector("b"),
}));

function show() {
  for (const { seat, shown } of sitters) shown.textContent = seat.value || "No seat";
  for (const button of form.querySelectorAll("button.seat:enabled")) {
    button.ariaPressed = sitters.some(({ seat }) => seat.value === button.value);
  }
}

on("click", "button.seat", ({ value }) => {
  const holder = sitters.find(({ seat }) => seat.value === value);
  if (holder) holder.seat.value = "";
  else sitters.find(({ turn }) => turn.checked).seat.value = value;
  const next = holder ?? sitters.find(({ seat }) => !seat.value);
  if (next) next.turn.checked = true;
  show();
});

show();
