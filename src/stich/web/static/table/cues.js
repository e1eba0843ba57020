/** The sound and the vibration that tell a player who looks away that it is their turn. */

import { settings } from "../core/settings.js";

const CHIME = [659, 880];

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// Browsers allow sound and vibration only after a tap or a key.
addEventListener("click", () => {
  touched = true;
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
});
addEventListener("change", () => {
  if (settings.sound) audio ??= new AudioContext();
});

/** @param {AudioContext} context */
function chime(context) {
  CHIME.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

export function cueTurn() {
  if (settings.sound && audio) chime(audio);
  if (settings.vibration && touched) navigator.vibrate?.(60);
}
