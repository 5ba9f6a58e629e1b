// Each slider uncovers more or less of the reference, over the copy.
document.addEventListener("input", ({ target }) => {
  target.closest("figure").style.setProperty("--shown", `${target.value}%`);
});
