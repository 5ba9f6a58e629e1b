// The search form: kind of trip, its flights, and who is traveling.

import "./airports.js";
import "./calendar.js";
import { on } from "./kit.js";
import { setOpen } from "./page.js";

const form = document.querySelector("[data-search]");
const legs = [...form.querySelectorAll(".leg")];
const legsShown = () => legs.filter((leg) => !leg.hidden).length;
const ends = (leg) => leg.querySelectorAll("[data-airport]");

function showLegs(wanted) {
  const trip = form.elements.trip.value;
  const count = trip === "multi" ? Math.max(wanted, 2) : 1;
  legs.forEach((leg, index) => {
    const appears = leg.hidden && index < count;
    if (appears) ends(leg)[0].value ||= ends(legs[index - 1])[1].value;
    leg.hidden = leg.disabled = index >= count;
  });
  const back = form.elements.return;
  back.disabled = back.closest(".field").hidden = trip !== "round";
  form.dataset.search = trip;
  form.querySelector('[data-legs="1"]').hidden = trip !== "multi" || count === legs.length;
  form.querySelector('[data-legs="-1"]').hidden = count <= 2;
}

function showParty() {
  const counts = ["adults", "children", "infants"].map((name) => +form.elements[name].value || 0);
  const [adults, children, infants] = counts;
  const total = adults + children + infants;
  const full = total >= form.querySelector(".party").dataset.most;
  const canRemove = [adults > Math.max(1, infants), children > 0, infants > 0];
  const canAdd = [!full, !full, !full && infants < adults];
  form.querySelectorAll(".stepper").forEach((stepper, index) => {
    const [remove, add] = stepper.querySelectorAll("button");
    remove.disabled = !canRemove[index];
    add.disabled = !canAdd[index];
  });
  form.querySelector("[data-party]").textContent = `${total} traveler${total === 1 ? "" : "s"}`;
}

on("change", "[name=trip]", () => showLegs(legsShown()));
on("click", "[data-legs]", ({ dataset }) => showLegs(legsShown() + +dataset.legs));
on("click", "[data-swap]", (button) => {
  const [from, to] = ends(button.closest(".leg"));
  [from.value, to.value] = [to.value, from.value];
});
on("click", "[data-step]", (button) => {
  const input = button.parentElement.querySelector("input");
  input.value = (+input.value || 0) + +button.dataset.step;
  showParty();
});
on("input", ".stepper input", showParty);
on("mousedown", "body", (_, { target }) => target.closest(".party") || setOpen("party", false));
on("keydown", "body", (_, { key }) => key === "Escape" && setOpen("party", false));

showLegs(legsShown());
showParty();
