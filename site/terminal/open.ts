import { carryAcrossRetry } from '../recovery/carry.ts';
import { reportNotLoaded } from '../recovery/events.ts';
import { SessionStore } from '../worker/store.ts';

export interface TerminalRequest {
  readonly title: string;
  /** Earlier commands. Those that this session has not had run first, at once. */
  readonly replay?: readonly string[];
  readonly run?: string;
  /** Draws the cluster beside the terminal, for when no widget does. */
  readonly picture?: boolean;
}

const sessions = new Map<string, Promise<SessionStore>>();

async function startSession(scenario: string): Promise<SessionStore> {
  const store = new SessionStore({ scenario });
  await carryAcrossRetry(store);
  return store;
}

/** Opens the page's terminal on a session. xterm and the shell load now, and not before. */
export async function attachTerminal(store: SessionStore, request: TerminalRequest): Promise<void> {
  // The worker fetches bash while the page fetches xterm.
  store.call((session) => session.openShell());
  const dock = await import('./dock.tsx').catch(reportNotLoaded);
  dock?.showDock(store, request);
}

/** Opens the terminal on a scenario, which keeps its cluster for as long as the page is open. */
export async function openTerminal({ scenario, ...request }: TerminalRequest & { scenario: string }): Promise<void> {
  const store = sessions.get(scenario) ?? startSession(scenario);
  sessions.set(scenario, store);
  return attachTerminal(await store, { picture: true, ...request });
}
