// The app in a terminal that fills the window, worked by keys or by touch.

import { ring } from "./alerts.js";
import { connect } from "./socket.js";

const FONTS = "'Roboto Mono', Menlo, 'DejaVu Sans Mono', 'Noto Sans Symbols', monospace";
const WIDE = { cols: 80, rows: 24 };
const UPRIGHT = { cols: 44, rows: 32 };
const LARGEST_FONT = 18;
const EASY_FONT = 14;
const ROWS_IN_A_NOTCH = 1.5;

const touch = matchMedia("(pointer: coarse)").matches;
const element = document.querySelector("#terminal");
const typing = document.querySelector("#typing");
const share = document.querySelector("#share");

// textual-serve's script makes a terminal and hides it. This takes the object as it is being made,
// and leaves out two add-ons: WebGL, which some phones lack, and the one that makes text a link.
function takeTerminal(start) {
  let made;
  const leftOut = ["webglAddon", "weblinksAddon"];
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

// The largest font at which the window has room for the layout.
function fontFor(layout, terminal, fitter) {
  const most = Math.min(element.clientWidth / layout.cols / 0.55, element.clientHeight / layout.rows);
  for (let size = Math.min(Math.floor(most), LARGEST_FONT); size > 4; size -= 0.5) {
    terminal.options.fontSize = size;
    const { cols, rows } = fitter.proposeDimensions();
    if (cols >= layout.cols && rows >= layout.rows) return size;
  }
  return 4;
}

function fit(terminal, fitter) {
  const wide = fontFor(WIDE, terminal, fitter);
  const upright = wide < EASY_FONT ? fontFor(UPRIGHT, terminal, fitter) : 0;
  terminal.options.fontSize = Math.max(wide, upright);
  fitter.fit();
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
      send("stdin", `\x1b[<${direction > 0 ? 64 : 65};${Math.max(x, 1)};${Math.max(y, 1)}M`);
    }
  });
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
    input.maxLength = field.limit || 1000;
    input.focus();
  }
}

function shareLink() {
  const input = share.firstElementChild;
  if (navigator.share) return navigator.share({ url: input.value }).catch(() => {});
  // Without HTTPS, this is the one way to the clipboard.
  input.select();
  const button = share.lastElementChild;
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.text), 2000);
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
await document.fonts.load("1em 'Roboto Mono'").catch(() => {});
const made = takeTerminal(start);
const { terminal, fitAddon } = made;
window.terminal = terminal;
Object.assign(terminal.options, { fontFamily: FONTS, theme: { background: "#1c1c1c" } });
if (touch) terminal.textarea.inputMode = "none";
fit(terminal, fitAddon);
terminal.focus();
terminal.onBell(ring);

const arrived = followBack(() => send("stdin", "\x1b"));
const send = connect({
  query: () => ({ width: terminal.cols, height: terminal.rows, ...(touch && { touch: 1 }) }),
  opened() {
    terminal.reset();
    made.sendSize();
  },
  output: (bytes) => terminal.write(bytes),
  changed({ plain, path, home, field, link }) {
    if (plain) return location.reload();
    arrived(path, home);
    showField(field);
    share.hidden = !link;
    share.firstElementChild.value = link;
  },
});
made.socket = { send: (text) => send(...JSON.parse(text)) };
// Some phones shrink the window to make room for their keyboard.
let width = innerWidth;
window.onresize = () => {
  if (width !== innerWidth || document.activeElement !== typing.firstElementChild) {
    width = innerWidth;
    fit(terminal, fitAddon);
  }
};
// The bar takes its room from the terminal, so that it covers nothing.
const bar = document.querySelector("#notifications");
new ResizeObserver(() => {
  const top = `${bar.offsetHeight}px`;
  if (top === (element.style.top || "0px")) return;
  element.style.top = top;
  fit(terminal, fitAddon);
}).observe(bar);
typing.firstElementChild.onblur = () => setTimeout(window.onresize, 300);
followSwipes(terminal, send);
typing.oninput = ({ target }) => send("field", target.value);
typing.onsubmit = (event) => {
  event.preventDefault();
  send("stdin", "\r");
};
share.onsubmit = (event) => {
  event.preventDefault();
  shareLink();
};
