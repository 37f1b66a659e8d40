/** The page's script is built with the page, so each id exists. */
export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind

/** A screen reader speaks a live region again whenever its text is set. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text
}
