// Sets up a document, with the functions of the scripts before this one.

prepareForPopups();
const clock = REALTIME ? undefined : sharedClock();
if (clock) {
  takeOverTime(clock);
  watchTraffic(clock.traffic);
}
setSurroundings(() => (clock?.start ?? START_MS) + Math.floor(performance.now()));
