// Keeps the screen on. Plain HTTP has no wake lock, but browsers also stay awake for a video.

const CLIPS = { "video/mp4": "awake.mp4", "video/webm": "awake.webm" };
const REWIND_WITHIN_SECONDS = 1;
const GESTURES = ["touchend", "click", "keydown"];

// One for every game, since WebKit remembers for each element that a tap has let it play.
/** @type {HTMLVideoElement | undefined} */
let video;

function silentVideo() {
  const made = document.createElement("video");
  Object.assign(made, {
    className: "awake",
    playsInline: true,
    disablePictureInPicture: true,
    disableRemotePlayback: true,
    inert: true,
    // WebKit ignores a muted video, and its ambient sound mixes with music. Elsewhere, sound
    // could stop the music.
    muted: !navigator.audioSession,
  });
  made.setAttribute("aria-hidden", "true");
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  for (const [type, name] of Object.entries(CLIPS)) {
    const src = new URL(`../../media/${name}`, import.meta.url);
    made.append(Object.assign(document.createElement("source"), { type, src }));
  }
  // WebKit also ignores a video that has `loop`.
  made.ontimeupdate = () => {
    if (made.duration - made.currentTime < REWIND_WITHIN_SECONDS) made.currentTime = 0;
  };
  made.onended = resumeVideo;
  return made;
}

function resumeVideo() {
  if (!video || !video.isConnected) return;
  // The server may have been out of reach.
  if (video.error || video.networkState === video.NETWORK_NO_SOURCE) video.load();
  // If refused, it is tried again on the next tap.
  if (video.paused) video.play().catch(() => {});
}

function startVideo() {
  if (!video) video = silentVideo();
  document.body.append(video);
  resumeVideo();
}

function stopVideo() {
  if (!video) return;
  video.pause();
  video.remove();
}

/** Keep the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake() {
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  // The browser lets go of the lock whenever the page hides.
  const request = async () => {
    stopVideo();
    if (document.hidden) return;
    lock = navigator.wakeLock && navigator.wakeLock.request("screen").catch(() => undefined);
    if (!(await lock) && !document.hidden && !signal.aborted) startVideo();
  };
  document.addEventListener("visibilitychange", request, { signal });
  for (const type of GESTURES)
    addEventListener(type, resumeVideo, { signal, capture: true, passive: true });
  request();
  return async () => {
    listening.abort();
    stopVideo();
    const held = await lock;
    if (held) held.release();
  };
}
