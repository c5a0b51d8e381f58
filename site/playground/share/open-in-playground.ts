import { SECOND } from '#engine/api/time.ts';
import { siteStrings } from '../../i18n/index.ts';
import type { SessionStore } from '../../worker/store.ts';
import { encodeSetup } from './format.ts';
import { LinkError } from './link-error.ts';

/** Rejects with words for the reader if the setup is too large for a link. */
export async function goToPlayground(setup: Parameters<typeof encodeSetup>[0], lang: string): Promise<void> {
  const hash = await encodeSetup(setup).catch((error) => {
    throw error instanceof LinkError ? new Error(siteStrings(lang).frame.tooLarge) : error;
  });
  location.assign(`${import.meta.env.BASE_URL}${lang === 'en' ? '' : `${lang}/`}playground/${hash}`);
}

/** Goes to the playground with a widget's cluster as it is now. */
export async function openInPlayground(store: SessionStore, lang: string): Promise<void> {
  // This waits for any control that is still at work, and does not start an engine that was never needed.
  if (store.isConnected) await store.call((session) => session.setSpeed(0));
  if (!('scenario' in store.source)) throw new Error('a widget opens on a scenario');
  const start = { scenario: store.source.scenario };
  const elapsed = Math.round((store.state?.elapsed ?? 0) * SECOND);
  await goToPlayground({ start, actions: store.journal, elapsed }, lang).catch((error) => store.fail(error));
}
