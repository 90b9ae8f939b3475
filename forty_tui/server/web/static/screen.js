// The app in a terminal that fills the window, worked by keys or by touch.

import { ring } from "./alerts.js";
import { fit, fitRows, touch } from "./size.js";
import { connect } from "./socket.js";

const FONT = "Club Mono";
const ROWS_IN_A_NOTCH = 1.5;

const element = document.querySelector("#terminal");
const typing = document.querySelector("#typing");
const share = document.querySelector("#share");
const farewell = document.querySelector("#farewell");

// textual-serve's script makes a terminal and hides it. This takes the object as it is being made,
// and leaves out the add-on that makes text a link, and the two that draw it. Without them it is real
// text, which outlasts a graphics reset, and which a browser that guards against tracking can show.
function takeTerminal(start) {
  let made;
  const leftOut = ["webglAddon", "canvasAddon", "weblinksAddon"];
  for (const name of leftOut) {
    Object.defineProperty(Object.prototype, name, {
      configurable: true,
      get: () => ({ activate() {}, dispose() {} }),
      set() {
        made = Object.assign(this, { connect() {}, fit() {} });
      },
    });
  }
  element.classList.add("textual-terminal");
  start();
  for (const name of leftOut) delete Object.prototype[name];
  return made;
}

// Text may be too large for the window. Then the page scrolls first, and the app after that.
function pageScrolls(down) {
  const below = element.scrollHeight - element.clientHeight - element.scrollTop;
  return (down ? below : element.scrollTop) > 1;
}

// A swipe is sent as turns of a mouse's wheel. A tap reaches the terminal as a click.
function followSwipes(terminal, send) {
  let from, last;
  const screen = element.querySelector(".xterm-screen");
  element.addEventListener("touchstart", ({ touches }) => {
    from = touches[0];
    last = from.clientY;
  });
  element.addEventListener("touchmove", ({ touches }) => {
    const box = screen.getBoundingClientRect();
    const row = box.height / terminal.rows;
    const x = Math.ceil(((from.clientX - box.left) / box.width) * terminal.cols);
    const y = Math.ceil((from.clientY - box.top) / row);
    while (touches.length === 1 && Math.abs(touches[0].clientY - last) >= ROWS_IN_A_NOTCH * row) {
      const direction = Math.sign(touches[0].clientY - last);
      last += direction * ROWS_IN_A_NOTCH * row;
      if (pageScrolls(direction < 0)) continue;
      send("stdin", `\x1b[<${direction > 0 ? 64 : 65};${Math.max(x, 1)};${Math.max(y, 1)}M`);
    }
  });
  element.addEventListener("wheel", (turn) => pageScrolls(turn.deltaY > 0) && turn.stopPropagation(), true);
}

// A phone's keyboard edits a field of the page's own, which the app's field follows.
function showField(field) {
  const input = typing.firstElementChild;
  typing.hidden = !(touch && field);
  if (typing.hidden) {
    input.blur();
    delete typing.dataset.field;
  } else if (typing.dataset.field !== String(field.id)) {
    typing.dataset.field = field.id;
    input.value = field.text;
    input.placeholder = input.ariaLabel = field.label || input.dataset.label;
    input.maxLength = field.limit || 1000;
    input.focus();
  }
}

// If the link cannot be copied, it stays selected for the player to copy.
function offerLinks(terminal) {
  const [input, copy, send] = share.children;
  send.hidden = !navigator.share;
  send.onclick = () => navigator.share({ url: input.value }).catch(() => {});
  copy.onclick = () => {
    input.select();
    // Without HTTPS, this is the one way to the clipboard.
    if (!document.execCommand("copy")) return;
    copy.textContent = copy.dataset.copied;
    terminal.focus();
    setTimeout(() => (copy.textContent = copy.dataset.text), 2000);
  };
}

// The app has closed, and its last words are all that the terminal holds.
function showFarewell(terminal) {
  const rows = Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y));
  const texts = rows.map((row) => (row.isWrapped ? "" : "\n") + row.translateToString(true));
  farewell.textContent = texts.join("").trim();
  element.hidden = true;
}

// The browser's own Back is Esc, except at home. A spare entry in the history catches it. The same
// entry is used again, since a browser skips those that were added with no tap or key.
function followBack(escape) {
  let now = { path: location.pathname, home: true };
  let spare = Boolean(history.state);
  function keepUp() {
    if (!now.home && !spare) history.pushState((spare = true), "");
    if (now.path !== location.pathname) history.replaceState(history.state, "", now.path);
  }
  onpopstate = ({ state }) => {
    if (state) return keepUp();
    spare = !now.home && escape();
    history.go(spare ? 1 : -1);
  };
  return (path = now.path, home = true) => {
    now = { path, home };
    keepUp();
  };
}

const start = window.onload;
window.onload = null;
history.replaceState(history.state, "", location.pathname);
await Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "${FONT}"`)));
const made = takeTerminal(start);
const { terminal, fitAddon } = made;
window.terminal = terminal;
Object.assign(terminal.options, { fontFamily: `"${FONT}", monospace`, theme: { background: "#1c1c1c" } });
if (touch) terminal.textarea.inputMode = "none";
fit(terminal, fitAddon);
terminal.focus();
terminal.onBell(ring);

// A reload stays on the history's spare entry, and a link that is opened afresh does not.
const kept = window.sessionStorage ?? {};
let now = { bookmark: (history.state && kept.bookmark) || "" };
terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => key !== "Tab" || Boolean(now.tab && !shiftKey));

const arrived = followBack(() => send("stdin", "\x1b"));
const send = connect({
  query: () => ({ width: terminal.cols, height: terminal.rows, bookmark: now.bookmark, ...(touch && { touch: 1 }) }),
  opened() {
    terminal.reset();
    made.sendSize();
  },
  output: (bytes) => terminal.write(bytes),
  changed(state) {
    if (state.plain) return location.reload();
    if (!state.title) terminal.write("", () => showFarewell(terminal));
    if (state.larger !== now.larger) refit();
    now = state;
    kept.bookmark = state.bookmark ?? "";
    element.classList.toggle("covered", state.covered);
    arrived(state.path, state.home);
    showField(state.field);
    share.hidden = !state.link;
    share.firstElementChild.value = state.link;
  },
});
made.socket = { send: (text) => send(...JSON.parse(text)) };

// The bars take their room from the terminal, so that they cover nothing. So do some keyboards.
let width = innerWidth;
function refit() {
  if (!element.hidden) (typing.hidden || width !== innerWidth ? fit : fitRows)(terminal, fitAddon);
  width = innerWidth;
}
window.onresize = null;
new ResizeObserver(refit).observe(element, { box: "border-box" });
followSwipes(terminal, send);
offerLinks(terminal);
typing.oninput = ({ target }) => send("field", target.value);
typing.onsubmit = (event) => {
  event.preventDefault();
  send("stdin", "\r");
};
