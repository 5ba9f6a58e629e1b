const say = (text) => (document.querySelector("#said").textContent = text);

// A step waits for the request and the first timer. The second belongs to a later step.
document.querySelector("#count").onclick = async () => {
  const { count } = await (await fetch("/count")).json();
  setTimeout(() => say(`${count} jars at ${new Date().toISOString().slice(0, 16)}`), 1500);
  setTimeout(() => say("Counted"), 3500);
};
document.querySelector("#empty").onclick = () => say(confirm("Sure?") ? "Emptied" : "Kept");
