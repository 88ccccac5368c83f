// Seeded damage, for the tests of what the page decodes.

/** TWINLOOP_FUZZ=100 makes each test that many times as long, and TWINLOOP_SEED gives it other inputs. */
export const rounds = (usual) => usual * Number(process.env.TWINLOOP_FUZZ ?? 1);

export const MARKUP = '<img class="injected" src="x"><!--';

const INTEGERS = [0, 1, 2, 3, 5, -1, -2, 255, 2 ** 20, 2 ** 31 - 1, -(2 ** 31)];
const TEXTS = [
  "",
  MARKUP,
  "constructor",
  "__proto__",
  "microtask",
  "phase-",
  "paint",
  "script",
  "{0}",
  "\ud800",
  "\0",
  "a. ".repeat(300),
];
const VALUES = [...INTEGERS, ...TEXTS, null, true, 0.5, 1e308, [], {}, [null], { length: 1e9 }];

export class Fuzzer {
  #seed = Number(process.env.TWINLOOP_SEED ?? 1);

  below(limit) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed % limit;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  integer() {
    return this.below(2) ? this.below(40) : this.pick(INTEGERS);
  }

  /** Cuts a text short, or drops, repeats or adds a piece. */
  text(text) {
    const [from, to] = [this.below(text.length + 1), this.below(text.length + 1)];
    const piece = this.pick([...TEXTS, ..."&=%#.-_+ \"'\\{}[],:09Az", "1e9", "NaN"]);
    return (
      text.slice(0, from) +
      this.pick(["", text.slice(to), piece + text.slice(from), piece + text.slice(from + 1)])
    );
  }

  /** Changes one value somewhere in a JSON object, most often to another of its type. */
  field(object) {
    const key = this.pick(Object.keys(object)) ?? 0;
    const value = object[key];
    if (value instanceof Object && this.below(12)) this.field(value);
    else if (typeof value === "number" && this.below(8)) object[key] = this.integer();
    else if (typeof value === "string" && this.below(8)) object[key] = this.pick(TEXTS);
    else object[key] = structuredClone(this.pick([undefined, ...VALUES]));
  }
}
