// An input as the fragment of the page's address. A browser never sends that to the server.

/** @import { Order } from "./types.js" */
/** @typedef {{ fixture: string } | { input: string } | { order: Order }} Source */
/** @typedef {{ source: Source, case: number }} Place */

/** Longer addresses do not survive being passed on. */
const LONGEST = 60_000;

/** Null if the input is too long for a link. @param {Place} place */
export function fragmentOf({ source, case: number }) {
  if ("input" in source && source.input.length > LONGEST) return null;
  const fields = new URLSearchParams(
    "order" in source
      ? { seed: `${source.order.seed}`, size: source.order.size, shape: source.order.shape ?? "" }
      : source,
  );
  if (number > 1) fields.set("case", `${number}`);
  const fragment = `#${fields}`;
  return fragment.length <= LONGEST ? fragment : null;
}

/** Null if the fragment names no input, as a heading's does not. @param {string} fragment @returns {Place | null} */
export function placeOf(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fragment.includes("=")) return null;
  /** @param {string} name */
  const whole = (name) => Number(fields.get(name)?.match(/^\d{1,9}$/)?.[0] ?? 1);
  const [fixture, input, size] = [fields.get("fixture"), fields.get("input"), fields.get("size")];
  /** @param {Source} source */
  const at = (source) => ({ source, case: whole("case") });
  if (fixture !== null) return at({ fixture });
  if (input !== null) return at({ input });
  if (size !== "Small" && size !== "Medium" && size !== "Max") return null;
  return at({ order: { seed: whole("seed"), size, shape: fields.get("shape") || null } });
}
