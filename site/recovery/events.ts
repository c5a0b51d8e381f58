// How scripts talk to the inline one in LoadNotice.astro.

/** Tells the reader that a script is missing, and offers a retry. */
export function reportNotLoaded(): void {
  dispatchEvent(new Event('course:not-loaded'));
}

/** Reloads the page, if the site can be reached. */
export function retryByReloading(): void {
  dispatchEvent(new Event('course:retry'));
}

export function beforeReloading(listener: () => void): void {
  addEventListener('course:reloading', listener);
}
