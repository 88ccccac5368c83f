// Reads code from the markup of a highlighter. site/bake/blocks.go must read the same, and
// tests/generators holds both to the output of real generators.

const GUTTER = /(^|\s)(gutter|ln|lnt|lineno|linenos|line-numbers-rows)(\s|$)/;
const UNSELECTABLE = /user-select:\s*none/;

/** The `<pre>` elements that hold code. Where a table sets numbers beside it, it is in the last cell. */
export function codeBlocks(root: Element): Element[] {
  return [...root.querySelectorAll("pre")].filter((pre) => {
    const cell = pre.closest("td");
    return !pre.querySelector("pre") && !(cell && root.contains(cell) && cell.nextElementSibling);
  });
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.localName === "button") return "";
  if (node.localName === "br") return "\n";
  if (GUTTER.test(node.getAttribute("class") ?? "") || UNSELECTABLE.test(node.getAttribute("style") ?? ""))
    return "";
  const text = Array.from(node.childNodes, textOf).join("");
  const ended =
    text.endsWith("\n") || (node.nextSibling instanceof Text && node.nextSibling.data[0] === "\n");
  return node.localName === "div" && !ended ? `${text}\n` : text;
}

/** Drops what generators disagree on: blank lines around the code, and the indent that all its lines share. */
function tidy(text: string): string {
  const lines = text
    .replace(/^([ \t]*\n)+/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce((least, line) => {
    const own = line.search(/[^ \t]/);
    return own < 0 ? least : Math.min(least, own);
  }, Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** The code in the first block of a widget. */
export function codeIn(widget: Element): string | undefined {
  const [block] = codeBlocks(widget);
  return block && tidy(textOf(block));
}
