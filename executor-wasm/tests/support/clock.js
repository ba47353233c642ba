/**
 * Runs in the page, and gives the test the clock that the game reads. A rate of 0 holds the game while it goes on
 * drawing and taking input, so no test depends on how fast the machine is.
 */
export function installClock() {
  const real = performance.now.bind(performance);
  let lastReal = real();
  let now = lastReal;
  let rate = 1;
  performance.now = () => {
    const reading = real();
    now += (reading - lastReal) * rate;
    lastReal = reading;
    return now;
  };
  window.clock = {
    set rate(/** @type {number} */ value) {
      performance.now();
      rate = value;
    },
    advance: (milliseconds) => (now += milliseconds),
  };
}
