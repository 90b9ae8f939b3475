// The socket to the club. It comes back by itself after a lost signal or a locked phone.

import { keepAwake } from "./alerts.js";
import { followNotifications } from "./notifications.js";

const FAREWELL = 4000;
const READY_FOR_A_SOCKET = 426;
const PING_MS = 15000;
const DOUBT_MS = 1500;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 3000;

const connecting = document.querySelector("#connecting");
const again = document.querySelector("#again");
again.onclick = () => location.reload();

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// It is remembered here too, so that the next visit starts at the right size.
const kept = window.localStorage ?? {}; // Some apps' own browsers have none.
function showLarger(larger) {
  document.documentElement.classList.toggle("larger", larger);
  kept.larger = larger || "";
}
showLarger(Boolean(kept.larger));

// `page` has query(), opened(), output(bytes) and changed(state). It gives the way to send.
export function connect(page) {
  let link = document.body.dataset.link;
  let socket, retry, deadline, doubt;
  let failures = 0;
  let over = false;
  let seen = false;

  function open() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const query = new URLSearchParams({ ...page.query(), link, zone });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = page.opened;
    socket.onmessage = ({ data }) => {
      stopWaiting();
      failures = 0;
      connecting.textContent = connecting.dataset.text;
      connecting.hidden = true;
      if (typeof data !== "string") return page.output(new Uint8Array(data));
      const state = JSON.parse(data);
      if (state.file) download(state.file);
      if (!state.title) return;
      showLarger(state.larger);
      document.title = state.title;
      link = state.path;
      tellView();
      changed(state);
    };
    socket.onclose = ({ code }) => lost(code);
    deadline = setTimeout(lost, 2 * PATIENCE_MS);
  }

  function changed(state) {
    keepAwake(state.awake);
    followNotifications(state.notifications);
    page.changed(state);
  }

  // Coming into view is a look. Connecting again is not, since nobody need be there.
  function tellView() {
    if (document.hidden) send("hidden");
    seen = !document.hidden && (seen || send("shown"));
  }

  function stopWaiting() {
    clearTimeout(deadline);
    clearTimeout(doubt);
    deadline = doubt = null;
  }

  function lost(code) {
    stopWaiting();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    document.title = document.title.replace(/^● [^·]*· /, "");
    over = code === FAREWELL;
    again.hidden = !over;
    connecting.hidden = over;
    if (!over) return tryLater();
    changed({});
    again.focus();
  }

  function tryLater() {
    clearTimeout(retry);
    retry = setTimeout(knock, Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS));
  }

  // Firefox delays a socket after others have failed, and no page is told why one was refused.
  async function knock() {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const answer = await fetch("/socket", { signal }).catch(() => null);
    if (socket || over) return;
    if (answer?.status === READY_FOR_A_SOCKET) return open();
    if (answer?.status === 403) return location.reload();
    tryLater();
    const told = answer?.status === 503 && answer.headers.get("Content-Type")?.includes("plain");
    connecting.textContent = told ? await answer.text() : connecting.dataset.text;
  }

  function send(...message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    if (message[0] === "stdin") doubt ||= setTimeout(check, DOUBT_MS);
    return true;
  }

  // A dead link may look open for minutes. A slow one is shown as dead long before it is given up.
  function check() {
    if (over || document.hidden) return;
    if (!socket) return knock();
    if (deadline || !send("ping")) return;
    clearTimeout(doubt);
    doubt = setTimeout(() => (connecting.hidden = false), DOUBT_MS);
    deadline = setTimeout(lost, PATIENCE_MS);
  }

  setInterval(check, PING_MS);
  addEventListener("online", check);
  addEventListener("offline", () => socket && lost());
  document.addEventListener("visibilitychange", check);
  document.addEventListener("visibilitychange", tellView);
  open();
  return send;
}
