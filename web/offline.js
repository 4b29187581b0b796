// The page's side of `worker.js`: has the game kept for when the network is off, and tells of a newer version.

import { toast } from "./notices.js";

const version = new URL(import.meta.url).searchParams.get("v");

/** `reload` saves the game first. Where a browser refuses workers, the page merely needs the network. */
export async function keepForOffline(reload) {
  // The site around a frame needs the network anyway. And itch.io gives each upload a new address, whose copy would stay.
  if (window !== top) return;
  try {
    navigator.serviceWorker.onmessage = ({ data }) => {
      if (data !== version) toast("A new version is ready. You get it at the next start.", "Save and restart", reload);
    };
    const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
    // A game on a home screen may go for weeks without being loaded again.
    const look = () => document.hidden || registration.update().catch(() => {});
    look();
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    // A new version may have taken over while this one was starting.
    navigator.serviceWorker.controller?.postMessage("version");
  } catch {}
}
