// The socket to the club. It comes back by itself after a lost signal or a locked phone.

import { keepAwake } from "./alerts.js";
import { followNotifications } from "./notifications.js";

const FAREWELL = 4000;
const PING_MS = 15000;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 5000;

const connecting = document.querySelector("#connecting");
const again = document.querySelector("#again");
again.onclick = () => location.reload();

// `page` has query(), opened(), output(bytes) and changed(state). It gives the way to send.
export function connect(page) {
  let link = document.body.dataset.link;
  let socket, retry, deadline;
  let failures = 0;
  let over = false;
  let seen = false;

  function open() {
    clearTimeout(retry);
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const query = new URLSearchParams({ ...page.query(), link, zone });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = page.opened;
    socket.onmessage = ({ data }) => {
      clearTimeout(deadline);
      deadline = null;
      failures = 0;
      connecting.hidden = true;
      if (typeof data !== "string") return page.output(new Uint8Array(data));
      const state = JSON.parse(data);
      if (!state.title) return;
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

  function lost(code) {
    clearTimeout(deadline);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = deadline = null;
    document.title = document.title.replace(/^● [^·]*· /, "");
    over = code === FAREWELL;
    again.hidden = !over;
    connecting.hidden = over;
    if (over) return changed({});
    if (failures) askWhy();
    retry = setTimeout(open, Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS));
  }

  // A page is never told why its socket was refused, so it asks.
  async function askWhy() {
    const answer = await fetch("/socket").catch(() => null);
    if (answer?.status === 403) return location.reload();
    const told = answer?.status === 503 && answer.headers.get("Content-Type").includes("plain");
    connecting.textContent = told ? await answer.text() : connecting.dataset.text;
  }

  function send(...message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  // A dead link may look open for minutes.
  function check() {
    if (over || document.hidden) return;
    if (!socket) return open();
    if (send("ping")) deadline ||= setTimeout(lost, PATIENCE_MS);
  }

  setInterval(check, PING_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  document.addEventListener("visibilitychange", tellView);
  open();
  return send;
}
