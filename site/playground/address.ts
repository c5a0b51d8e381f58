import type { Setup } from './setup.ts';
import { describeLinkError, readLink } from './share/link.ts';
import { lang } from './words.ts';

export interface Linked {
  readonly setup?: Setup;
  /** Why the link cannot be opened, in the reader's words. */
  readonly refusal?: string;
}

/** What the link in the page's address holds, if there is one. */
export function readAddress(): Promise<Linked> {
  return readLink(location.hash).then(
    (setup) => ({ setup }),
    (error) => ({ refusal: describeLinkError(error, lang) }),
  );
}
