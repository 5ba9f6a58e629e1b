// Fill in a traveler's fields from a saved traveler.

import { on } from "./kit.js";
import { clearError } from "./page.js";

on("change", "[data-saved]", (select) => {
  const { first = "", last = "", born = "" } = select.selectedOptions[0].dataset;
  const values = {
    first_name: first,
    last_name: last,
    born: born.replace(/(\d+)-(\d+)-(\d+)/, "$2/$3/$1"),
  };
  for (const [name, value] of Object.entries(values)) {
    const input = select.form.elements[name + select.dataset.saved];
    input.value = value;
    clearError(input);
  }
});
