// Says which fields are missing before the server is asked.

/** `errors` has a message by field name. Earlier ones are cleared. */
export function showErrors(form, errors) {
  for (const old of form.querySelectorAll(".error")) old.remove();
  for (const field of form.querySelectorAll(".field input")) {
    const message = errors[field.name];
    field.ariaInvalid = message ? "true" : null;
    field.removeAttribute("aria-describedby");
    if (!message) continue;
    const error = document.createElement("p");
    Object.assign(error, { id: `${field.id}-error`, className: "error", role: "alert" });
    error.textContent = message;
    field.setAttribute("aria-describedby", error.id);
    field.closest(".field").append(error);
  }
  form.querySelector("[aria-invalid]")?.focus();
}

export function isFilledIn(form) {
  const missing = [...form.querySelectorAll("[data-missing]")].filter(
    (field) => field.checkVisibility() && !field.value.trim(),
  );
  if (missing.length) {
    showErrors(
      form,
      Object.fromEntries(missing.map((field) => [field.name, field.dataset.missing])),
    );
  }
  return !missing.length;
}

export function checkOnSubmit(root) {
  root.addEventListener("submit", (event) => isFilledIn(event.target) || event.preventDefault());
}
