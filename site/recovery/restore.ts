import { fromBase64 } from '@exodus/bytes/base64.js';
import { proxy } from 'comlink';
import { SECOND } from '#engine/api/time.ts';
import type { RemoteSession } from '../worker/client.ts';
import type { Action } from '../worker/journal.ts';
import type { SessionStore } from '../worker/store.ts';
import type { Carried } from './carry.ts';

async function redo(session: RemoteSession, action: Action): Promise<unknown> {
  if (action.do === 'undo' || action.do === 'reset') return session[action.do]();
  if (action.do === 'add') return (await session.openShell()).addFile(action.name, fromBase64(action.base64));
  if (action.do !== 'run') return session.redo(action);
  const discard = proxy(() => {});
  return (await session.openShell()).run(action.script, discard, { replays: action });
}

/** Does a journal again with no terminal, and says whether all of it was done. */
export async function restore(store: SessionStore, { journal, elapsed }: Carried): Promise<boolean> {
  const isWhole = await store.call(async (session) => {
    for (const action of journal) await redo(session, action);
    await session.passUntil(Math.round(elapsed * SECOND));
    return true;
  });
  return isWhole ?? false;
}
