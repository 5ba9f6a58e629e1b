// Sets up a document, with the functions of the three scripts before this one.

const clock = REALTIME ? undefined : sharedClock();
if (clock) {
  takeOverTime(clock);
  watchTraffic(clock.traffic);
}
setSurroundings(() => performance.now());
