import { render } from "preact";

/**
 * Draws the page in place of what build/introduction.js has put in its HTML.
 * @param {import("preact").VNode} page
 */
export function draw(page) {
  document.getElementById("start")?.remove();
  render(page, document.body);
}
