import type { JSX } from 'preact';
import { siteStrings, translate } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { SessionStore } from '../worker/store.ts';
import { retryByReloading } from './events.ts';
import { strings } from './strings.ts';

/** Why a session's latest call failed, with a retry. */
export function StoreError({ store }: { store: SessionStore }): JSX.Element | null {
  if (!store.error) return null;
  const { lang } = document.documentElement;
  // After a crash, any call starts a new worker from the backup.
  const retry = (): unknown => (store.hasCrashed ? store.call(async () => {}) : retryByReloading());
  return (
    <div class="kit-error kit-row">
      <p role="alert">{siteStrings(lang).frame.failed(store.error)}</p>
      <Button onClick={retry}>{translate(strings, lang).retry}</Button>
    </div>
  );
}
