// The bell, and keeping the screen awake.

const NOTES = [660, 880];
const NOTE_SECONDS = 0.15;
const BUZZ_MS = [80, 60, 80];

// A browser allows sound only after a tap or a key, and a phone withdraws it after a call.
let audio;
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => window.AudioContext && (audio ??= new AudioContext()).resume(), true);
}

export function ring() {
  navigator.vibrate?.(BUZZ_MS);
  if (audio?.state !== "running") return;
  NOTES.forEach((frequency, n) => {
    const start = audio.currentTime + n * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

// A browser lets go of the lock when the page is hidden, and may refuse it to save the battery.
let wanted = false;
let holding = Promise.resolve();

export function keepAwake(awake) {
  wanted = awake;
  holding = holding.then(async (lock) => {
    if (!wanted || document.hidden) return lock?.release();
    if (lock && !lock.released) return lock;
    return navigator.wakeLock?.request("screen").catch(console.warn);
  });
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
