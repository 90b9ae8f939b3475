// Plain mode: a log that a screen reader reads out as it grows, and a line to type on.

import { ring } from "./alerts.js";
import { connect } from "./socket.js";

const BELL = "\x07";
const KEPT_LINES = 1000;
const log = document.querySelector("#log");
const line = document.querySelector("#line");
const decoder = new TextDecoder();

function tell(text) {
  for (const each of text.split(/\r?\n/)) {
    if (each.trim() && each !== "> ") log.appendChild(document.createElement("p")).textContent = each;
  }
  while (log.children.length > KEPT_LINES) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}

new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);

const send = connect({
  query: () => ({ plain: 1 }),
  opened() {},
  output(bytes) {
    const text = decoder.decode(bytes, { stream: true });
    if (text.includes(BELL)) ring();
    tell(text.replaceAll(BELL, ""));
  },
  changed({ path }) {
    if (path) history.replaceState(null, "", path === "/" ? "/plain" : `${path}?plain`);
  },
});

line.form.onsubmit = (event) => {
  event.preventDefault();
  if (send("stdin", `${line.value}\n`)) {
    tell(`> ${line.value}`);
    line.value = "";
  }
};
