import { translate } from '../../i18n/index.ts';
import { scenarioUrl } from '../../worker/scenario-url.ts';
import type { Setup } from '../setup.ts';
import { decodeJson, MAX_ACTIONS, MAX_OBJECTS, PREFIX } from './format.ts';
import { LinkError } from './link-error.ts';
import { strings } from './strings.ts';

export { LinkError };

/** The setup in a page's fragment, or nothing if the fragment is not a share link. Throws a `LinkError`. */
export async function readLink(hash: string): Promise<Setup | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  const [json, { setupSchema }] = await Promise.all([decodeJson(hash), import('./schema.ts')]);
  // Counted first, since checking a million faulty items would hold up the page.
  const { actions, start } = Object(json);
  if (actions?.length > MAX_ACTIONS || start?.objects?.length > MAX_OBJECTS) throw new LinkError('oversized');
  const { data: setup, error } = setupSchema.safeParse(json);
  if (!setup) throw new LinkError('damaged', error);
  if ('scenario' in setup.start) {
    const { status } = await fetch(scenarioUrl(setup.start.scenario), { method: 'HEAD' });
    if (status === 404) throw new LinkError('unknownScenario');
  }
  return setup;
}

/** What to tell the reader about anything that `readLink` threw. */
export function describeLinkError(error: unknown, lang: string): string {
  const words = translate(strings, lang);
  return error instanceof LinkError ? words.problems[error.problem] : words.unread;
}
