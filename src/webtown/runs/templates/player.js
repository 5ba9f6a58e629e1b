// One episode, step by step. Its data is loaded when the address names it, so a link opens it.
const FRAME_MS = 900;
const TONES = { met: "good", missed: "bad", open: "" };
const [player, position] = [byId("player"), byId("position")];
let episode, timer;

function openEpisode() {
  const row = data.episodes && data.rows.find((each) => `#${each.folder}` === location.hash);
  if (!row) return player.close();
  const script = Object.assign(element("script"), { src: `${row.folder}/replay.js` });
  const lacking = { task: `${script.src} is missing.`, goals: [], faults: [], frames: [] };
  window.showReplay = (replay) => start(row, replay);
  script.onerror = () => start(row, lacking);
  script.onload = () => script.remove();
  document.head.append(script);
}

function start(row, replay) {
  episode = { ...replay, folder: row.folder };
  byId("player-title").textContent = `${nameOf(row)}: ${row.score?.toFixed(2) ?? "no score"}`;
  byId("raw").href = `${row.folder}/trajectory.json`;
  byId("raw").hidden = !replay.frames.length;
  const met = replay.goals.filter((goal) => goal.met).length;
  const verdict = row.score === null ? "No score" : row.success ? "Succeeded" : "Failed";
  const goals = replay.goals.length ? `; ${met} of ${replay.goals.length} goals met` : "";
  byId("outcome").textContent = `${verdict}: ${statusOf(row)}${goals}.`;
  byId("errand").textContent = replay.task;
  const faults = [...replay.faults, replay.reason].filter(Boolean);
  byId("faults").replaceChildren(...faults.map((fault) => element("li", fault)));
  player.classList.toggle("empty", !replay.frames.length);
  position.max = Math.max(0, replay.frames.length - 1);
  show(0);
  player.showModal();
}

function show(step) {
  position.value = step;
  const [now, last] = [position.valueAsNumber, Number(position.max)];
  const frame = episode.frames[now] ?? {};
  const picture = byId("screen").firstElementChild;
  byId("screen").hidden = !frame.screenshot;
  byId("unpictured").hidden = Boolean(frame.screenshot);
  if (frame.screenshot) picture.src = `${episode.folder}/${frame.screenshot}`;
  byId("address").textContent = frame.url;
  // Looks have frames but use no step. Replays from before there were looks do not number them.
  const [taken, steps] = [frame.step ?? now, episode.frames[last]?.step ?? last];
  const counter = frame.is_look ? "A look, with no step" : `Step ${taken + 1} of ${steps}`;
  byId("counter").textContent = now < last ? counter : "The end";
  byId("action").textContent = frame.action ?? "The last page.";
  byId("notes").textContent = frame.notes?.join("; ");
  byId("reasoning").textContent = frame.reasoning;
  placeMark(frame.mark);
  byId("goals").replaceChildren(...episode.goals.map((goal) => goalLine(goal, taken)));
  if (now === last) setPlaying(false);
}

/** What was off the screen is marked at the edge that the action scrolled past. */
function placeMark(box) {
  const mark = byId("mark");
  mark.hidden = !box;
  if (!box) return;
  const { width, height } = data.viewport;
  const [x, y, w, h] = box;
  const beyond = y >= height ? "below" : y + h < 0 ? "above" : "";
  const top = { below: height - 30, above: 6, "": y }[beyond];
  mark.textContent = beyond;
  Object.assign(mark.style, {
    left: `${(100 * x) / width}%`,
    top: `${(100 * top) / height}%`,
    width: `${(100 * w) / width}%`,
    height: `${(100 * (beyond ? 24 : h)) / height}%`,
  });
}

function goalLine(goal, taken) {
  const state = !goal.met ? "missed" : goal.step <= taken ? "met" : "open";
  const item = element("li");
  item.append(
    element("span", state, `badge ${TONES[state]}`),
    element("b", goal.name),
  );
  if (state !== "open") item.append(element("small", goal.detail));
  return item;
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => show(position.valueAsNumber + 1), FRAME_MS) : null;
  byId("play").textContent = playing ? "Pause" : "Play";
}

position.oninput = () => show(position.valueAsNumber);
byId("back").onclick = () => show(position.valueAsNumber - 1);
byId("forward").onclick = () => show(position.valueAsNumber + 1);
byId("play").onclick = () => {
  if (position.value === position.max) show(0);
  setPlaying(!timer);
};
player.onclose = () => {
  setPlaying(false);
  if (location.hash === `#${episode.folder}`) history.replaceState(null, "", "#attempts");
};
addEventListener("hashchange", openEpisode);
openEpisode();
