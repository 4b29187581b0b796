// Plays the samples that the game mixes, end to end.

const RATE = 48_000;
/** Seconds of sound that are kept ready: more than a slow frame, and less than a lag that one notices. */
const AHEAD = 0.14;
const MARGIN = 0.02;

let context;
/** The frame at which the next samples begin. */
let next = 0;

function unlock() {
  if (context?.state !== "running") (context ??= new AudioContext({ sampleRate: RATE })).resume().catch(() => {});
}

// A browser plays nothing before the first click or key, and counts a finger only when it lifts. A phone stops the sound
// again for a call or in the background.
for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, unlock, true);
document.addEventListener("visibilitychange", () => context && !document.hidden && unlock());

export const sound = {
  wanted() {
    if (context?.state !== "running") return 0;
    const now = context.currentTime * RATE;
    if (next < now) next = Math.ceil(now + MARGIN * RATE);
    // Some in every frame, so that no frame's cues are lost.
    return Math.max(1, Math.floor(now + AHEAD * RATE - next));
  },
  play(_, bytes) {
    const samples = new Float32Array(bytes.buffer);
    const buffer = context.createBuffer(2, samples.length / 2, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; i++) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(next / RATE);
    next += buffer.length;
  },
};
