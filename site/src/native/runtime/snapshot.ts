// Takes the snapshots that engine/inspect lays out. It reads descriptors, so it runs no getter of the
// snippet's. A proxy cannot be told from its target, and its traps do run.

import type { Snapshot } from "../types.ts";
import { append, apply } from "./patch.ts";
import { unguarded } from "./sources.ts";

// The bounds in engine/inspect/value.go.
const MAX_DEPTH = 4;
const MAX_ITEMS = 100;
const MAX_PROPERTIES = 100;
const MAX_OBJECTS = 2000;
const LONG_ARRAY = 10_000;

const { getOwnPropertyDescriptor: describe, getPrototypeOf, ownKeys } = Reflect;
const functionText = Function.prototype.toString;
const objectText = Object.prototype.toString;
const TypedArray = getPrototypeOf(Uint8Array) as typeof Uint8Array;

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

function primitive(value: unknown): Snapshot {
  return { kind: value === null ? "null" : typeof value, text: Object.is(value, -0) ? "-0" : String(value) };
}

function* chain(object: object | null): Generator<object> {
  for (let link = object, left = 1000; link && left > 0; link = getPrototypeOf(link), left--) yield link;
}

function inherited(object: object, key: PropertyKey): unknown {
  for (const link of chain(object)) {
    const found = describe(link, key);
    if (found) return found.value;
  }
  return undefined;
}

function nameOf(value: unknown): string {
  const name = isObject(value) && describe(value, "name")?.value;
  return typeof name === "string" ? name : "";
}

function classOf(object: object): string {
  for (const link of chain(getPrototypeOf(object))) {
    const name = nameOf(describe(link, "constructor")?.value);
    if (name) return name;
  }
  return "";
}

/** Reads an internal slot through a built-in's method or getter. An object without it gives undefined. */
function slot<T>(object: object, type: { prototype: object }, key: string): T | undefined {
  if (!(object instanceof (type as ObjectConstructor))) return undefined;
  const member = describe(type.prototype, key);
  try {
    return apply(member?.get ?? member?.value, object, []);
  } catch {
    return undefined;
  }
}

function isIndex(key: PropertyKey): boolean {
  return typeof key === "string" && String(Number(key) >>> 0) === key;
}

function openingTag(element: Element): string {
  const attributes = Array.from(element.attributes, ({ name, value }) => ` ${name}="${value}"`);
  return `<${element.localName}${attributes.join("")}>`;
}

function errorText(error: object, fallback: string): string {
  const field = (key: string, otherwise: string): string => {
    const value = inherited(error, key) ?? slot(error, DOMException, key);
    return value === undefined || isObject(value) ? otherwise : String(value);
  };
  return [field("name", fallback), field("message", "")].filter((part) => part !== "").join(": ");
}

const BOXES = [Number, String, Boolean, Symbol, BigInt];

export class Snapshotter {
  /** About how many characters the snapshots hold. */
  size = 0;
  #objects = 0;
  readonly #path: object[] = [];
  readonly #refs: object[] = [];

  take(value: unknown): Snapshot {
    const snapshot = isObject(value) ? this.#object(value) : primitive(value);
    // Firefox quotes source in the messages of errors.
    if (snapshot.text?.includes("/*<tl*/")) snapshot.text = unguarded(snapshot.text);
    this.size += 10 + (snapshot.text?.length ?? 0);
    return snapshot;
  }

  get #exhausted(): boolean {
    return this.#path.length > MAX_DEPTH || this.#objects > MAX_OBJECTS;
  }

  #object(object: object): Snapshot {
    if (this.#path.includes(object)) {
      if (!this.#refs.includes(object)) append(this.#refs, object);
      return { kind: "circular", ref: this.#refs.indexOf(object) + 1 };
    }
    this.#objects++;
    append(this.#path, object);
    try {
      return { ...this.#describe(object), ref: this.#refs.indexOf(object) + 1 };
    } catch {
      return { kind: "verbatim", text: "<Revoked Proxy>" }; // or a window of another origin
    } finally {
      this.#path.pop();
    }
  }

  #describe(object: object): Snapshot {
    if (object === globalThis)
      return { kind: "object", class: classOf(object), tag: classOf(object), cut: true };
    if (Node && slot(object, Node, "nodeType")) {
      return {
        kind: "verbatim",
        text: object instanceof Element ? openingTag(object) : (object as Node).nodeName,
      };
    }
    const properties: Snapshot["properties"] = [];
    const snapshot: Snapshot = { kind: "object", class: classOf(object), properties };
    const tag = inherited(object, Symbol.toStringTag);
    if (typeof tag === "string" && !describe(object, Symbol.toStringTag)?.enumerable) {
      snapshot.tag = tag;
    }
    Object.assign(snapshot, this.#contents(object, snapshot));
    // On a plain object, a tag that repeats the class marks one of the browser's own.
    if (snapshot.kind !== "object" && snapshot.tag === snapshot.class) snapshot.tag = "";
    const indexed = snapshot.kind.endsWith("array") || snapshot.class === "String";
    if (snapshot.cut || (indexed && (snapshot.size ?? 0) > LONG_ARRAY)) return snapshot;
    for (const key of ownKeys(object)) {
      const property = describe(object, key);
      const hidden = !property?.enumerable;
      const shown =
        snapshot.kind === "error"
          ? key === "cause" || key === "errors" || (!hidden && key !== "stack")
          : !hidden;
      if (!property || !shown || (indexed && isIndex(key))) continue;
      if (this.#exhausted) return { ...snapshot, cut: true };
      if (properties.length === MAX_PROPERTIES) snapshot.more = (snapshot.more ?? 0) + 1;
      else
        append(properties, {
          key: String(key),
          symbol: typeof key === "symbol",
          hidden,
          value: this.#property(property),
        });
    }
    return snapshot;
  }

  #property({ get, set, value }: PropertyDescriptor): Snapshot {
    if (!get && !set) return this.take(value);
    return { kind: "accessor", text: get && set ? "Getter/Setter" : get ? "Getter" : "Setter" };
  }

  /** Returns what sets an object apart from a plain one. */
  #contents(object: object, head: Snapshot): Partial<Snapshot> {
    if (typeof object === "function") {
      if (!/^class\b/.test(apply(functionText, object, [])))
        return { kind: "function", text: nameOf(object) };
      const parent = nameOf(getPrototypeOf(object));
      return { kind: "class", text: nameOf(object), items: parent ? [{ kind: "class", text: parent }] : [] };
    }
    if (Array.isArray(object)) return this.#list("array", object, object.length);
    if (describe(object, "callee") && apply(objectText, object, []) === "[object Arguments]") {
      return { ...this.#list("array", object, (object as IArguments).length), class: "Arguments" };
    }
    const length = slot<number>(object, TypedArray, "length");
    if (length !== undefined) return this.#list("typedarray", object, length);
    const bytes = slot<number>(object, ArrayBuffer, "byteLength");
    if (bytes !== undefined) return { kind: "buffer", size: bytes };
    if (slot(object, Set, "size") !== undefined) return this.#collection("set", object, Set);
    if (slot(object, Map, "size") !== undefined) return this.#collection("map", object, Map);
    if (object instanceof WeakMap || object instanceof WeakSet) return { kind: "weak" };
    if (head.tag === "Map Iterator" || head.tag === "Set Iterator") return { kind: "weak" };
    if (object instanceof Promise) return { kind: "promise" }; // no script can read its state
    if (object instanceof Error) return { kind: "error", text: errorText(object, head.class ?? "") };
    if (slot(object, Date, "getTime") !== undefined) {
      return { kind: "date", text: slot<string>(object, Date, "toISOString") ?? "Invalid Date" };
    }
    if (slot(object, RegExp, "source") !== undefined)
      return { kind: "regexp", text: slot(object, RegExp, "toString") };
    for (const type of BOXES) {
      const boxed = slot(object, type, "valueOf");
      if (boxed !== undefined) return { kind: "boxed", items: [primitive(boxed)] };
    }
    return {};
  }

  #list(kind: string, list: object, size: number): Partial<Snapshot> {
    if (size > 0 && this.#exhausted) return { kind, size, cut: true };
    const items: Snapshot[] = [];
    let indices: number[] | undefined;
    for (let index = 0; index < size && items.length < MAX_ITEMS; ) {
      const element = describe(list, index);
      if (element) {
        append(items, this.#property(element));
        index++;
        continue;
      }
      indices ??= ownKeys(list).filter(isIndex).map(Number);
      const next = indices.find((present) => present > index) ?? size;
      append(items, { kind: "hole", size: next - index });
      index = next;
    }
    return { kind, size, items };
  }

  #collection(kind: "set" | "map", object: object, type: { prototype: object }): Partial<Snapshot> {
    const size = slot<number>(object, type, "size") ?? 0;
    if (size > 0 && this.#exhausted) return { kind, size, cut: true };
    const items: Snapshot[] = [];
    let taken = 0;
    for (const [key, value] of slot<Iterable<[unknown, unknown]>>(object, type, "entries") ?? []) {
      if (taken++ === MAX_ITEMS) break;
      if (kind === "map") append(items, this.take(key));
      append(items, this.take(value));
    }
    return { kind, size, items };
  }
}
