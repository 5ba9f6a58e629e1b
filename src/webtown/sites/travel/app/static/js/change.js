// Confirming a change also sends the calendar's dates, which may not have been priced yet.

document.querySelector("#change")?.addEventListener("formdata", ({ formData }) => {
  const { start, end } = document.querySelector(".finder").elements;
  formData.set("start", start.value);
  formData.set("end", end.value);
});
