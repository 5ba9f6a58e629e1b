// A hotel's photos, one at a time in a dialog.

const dialog = document.querySelector(".gallery");
const figures = [...dialog.querySelectorAll("figure")];
let shown = 0;

function show(index) {
  shown = (index + figures.length) % figures.length;
  figures.forEach((figure, place) => (figure.hidden = place !== shown));
}

for (const button of document.querySelectorAll("[data-photo]")) {
  button.addEventListener("click", () => {
    show(Number(button.dataset.photo));
    dialog.showModal();
  });
}
for (const button of dialog.querySelectorAll("[data-turn]")) {
  button.addEventListener("click", () => show(shown + Number(button.dataset.turn)));
}
dialog.addEventListener("keydown", ({ key }) => {
  show(shown + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
});
