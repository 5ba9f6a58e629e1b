// Each slider moves the line between the reference, on its left, and the copy.
document.addEventListener("input", ({ target }) => {
  target.closest("figure").style.setProperty("--shown", `${target.value}%`);
});
for (const button of document.querySelectorAll(".pair button")) {
  button.onclick = () => (button.ariaPressed = button.closest(".pair").classList.toggle("large"));
}
