import { type ReactiveElement, unsafeCSS } from "lit";

/** Adds the styles of a part that loads late. Unlike a style element, this needs no leave from a page's policy. */
export function adopt({ shadowRoot }: ReactiveElement, styles: string): void {
  const { styleSheet } = unsafeCSS(styles);
  if (styleSheet) shadowRoot?.adoptedStyleSheets.push(styleSheet);
}
