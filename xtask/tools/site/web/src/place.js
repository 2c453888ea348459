// Where the reader is on a page: it stays put while the tools load, and in the other language.

const KEY = "gridkit-place";

/** Both languages of a page have these in the same order. */
const landmarks = () => [
  ...document.querySelectorAll("main :is(h1, h2, h3, summary):not(.tool *, .workbench *)"),
];
const folds = () =>
  /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll("main details:not(.tool *)")]);

/** Scrolls again whenever the page's height changes, until the reader does something. @param {() => void} scroll */
function hold(scroll) {
  const observer = new ResizeObserver(scroll);
  observer.observe(document.querySelector("main") ?? document.body);
  for (const name of ["wheel", "keydown", "pointerdown", "hashchange"]) {
    addEventListener(name, () => observer.disconnect(), {
      once: true,
      capture: true,
      passive: true,
    });
  }
}

/** For the page at this path, which is opened next. @param {string} path */
export function rememberPlace(path) {
  const tops = landmarks().map((it) =>
    it.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *")
      ? Infinity
      : it.getBoundingClientRect().top,
  );
  const index = Math.max(
    0,
    tops.findLastIndex((top) => top < innerHeight / 3),
  );
  const place = { path, index, top: tops[index], open: folds().map((fold) => fold.open) };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

/** A link to something that is folded away asks to see it. `:target` is not yet set while a page loads. */
function showTarget() {
  const target = [...document.querySelectorAll("main [id]")].find(
    (it) => location.hash === `#${encodeURI(it.id)}`,
  );
  const fold = target?.closest("details");
  if (fold) fold.open = true;
  if (target) hold(() => target.scrollIntoView());
}

export function keepPlace() {
  addEventListener("hashchange", showTarget);
  showTarget();
  const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  sessionStorage.removeItem(KEY);
  if (place?.path !== location.pathname) return;
  for (const [index, fold] of folds().entries()) fold.open ||= place.open[index];
  const landmark = landmarks()
    .slice(0, place.index + 1)
    .at(-1);
  if (landmark) hold(() => scrollBy(0, landmark.getBoundingClientRect().top - place.top));
}
