// The program's own HTML report, inside the page.

import { html } from "../shared/dom.js";

/** Its style sheet is for a whole page. The colours come from ours, which has the same names. */
const FIT = `
  :host { overflow-wrap: anywhere }
  h1 { font-size: 1.4rem }
  h2 { margin-top: 1.6rem; font-size: 1.15rem }
  nav, footer { display: none }
  a { color: inherit; text-decoration: none }`;

export class ReportPane {
  readonly element = html("div", {
    class: "report",
    role: "region",
    "aria-label": "Report",
    tabindex: 0,
  });
  readonly #root = this.element.attachShadow({ mode: "open" });

  /** The engine has escaped the user's text, and this page's policy would run no script in it. */
  show(page: string): void {
    const { head, body } = new DOMParser().parseFromString(page, "text/html");
    // Its links are fragments, which here name puzzles.
    for (const link of body.querySelectorAll("a")) link.removeAttribute("href");
    const styles = [...head.querySelectorAll("style"), html("style", {}, FIT)];
    const { scrollTop } = this.element;
    this.#root.replaceChildren(...styles, ...body.children);
    this.element.scrollTop = scrollTop;
    this.setStale(false);
  }

  /** A report on earlier text stays, faded, so that a slip while typing does not blank the pane. */
  setStale(isStale: boolean): void {
    this.element.classList.toggle("stale", isStale);
    this.element.ariaBusy = `${isStale}`;
  }
}
