/** Keep the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake() {
  let lock = Promise.resolve();
  // The browser lets go of the lock whenever the page hides.
  const request = () => {
    if (!document.hidden && navigator.wakeLock)
      lock = navigator.wakeLock.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", request);
  request();
  return async () => {
    document.removeEventListener("visibilitychange", request);
    (await lock)?.release();
  };
}
