// The size of the text, and with it the terminal's rows and columns.

// Columns and rows. The last of the least is the one that scrolls, if none fits.
const AT_A_DESK = {
  usual: [[80, 24]],
  least: [[80, 24], [36, 32]],
  smallest: 16,
};
const BY_TOUCH = {
  usual: [[92, 23], [80, 26], [44, 35]],
  least: [[92, 21], [80, 24], [36, 32]],
  smallest: 11.5,
};
const LARGEST = 18;
const THUMBS_FONT = 12.5; // Its rows are 15px, and a target is three rows.
const LARGER = 1.25;
const STEP = 0.1;
const LETTER = { width: 0.602, height: 1.164 };

export const touch = matchMedia("(pointer: coarse)").matches;
const sizes = touch ? BY_TOUCH : AT_A_DESK;
const element = document.querySelector("#terminal");

// How far the system's setting has enlarged text.
function systemScale() {
  const root = getComputedStyle(document.documentElement);
  return Math.max(parseFloat(root.fontSize) / root.getPropertyValue("--usual-text"), 1);
}

export function fit(terminal, fitter) {
  const [width, height] = [element.clientWidth, element.clientHeight];
  const filling = ([cols, rows]) => Math.min(width / cols / LETTER.width, height / rows / LETTER.height);
  const largestFor = (layouts) => Math.max(...layouts.map(filling));
  const scale = systemScale() * (document.documentElement.classList.contains("larger") ? LARGER : 1);
  // No window makes it smaller than this, which is how zoom comes to enlarge it.
  const smallest = sizes.smallest * (touch ? systemScale() : scale);
  const usual = Math.max(Math.min(largestFor(sizes.usual) - STEP / 2, LARGEST), THUMBS_FONT);
  // A row is a whole number of pixels, so a font that should fit may not.
  for (let size = Math.min(usual * scale, largestFor(sizes.least)); ; size -= STEP) {
    terminal.options.fontSize = Math.max(size, smallest);
    const { cols, rows } = fitter.proposeDimensions();
    const wideEnough = sizes.least.filter((least) => cols >= least[0]);
    const fits = wideEnough.length && rows >= wideEnough[0][1];
    if (fits || size <= smallest) {
      const least = wideEnough[0] ?? sizes.least.at(-1);
      return terminal.resize(Math.max(cols, least[0]), Math.max(rows, least[1]));
    }
  }
}

// While the player types, the text keeps its size, and the app makes do with fewer rows.
export function fitRows(terminal, fitter) {
  terminal.resize(terminal.cols, Math.max(fitter.proposeDimensions().rows, sizes.least[0][1] - 4));
}
