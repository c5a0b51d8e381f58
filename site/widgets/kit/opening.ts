import { loadScenario } from '../../build/lessons.ts';
import { loadInspector } from '../../worker/inspector.ts';
import { Session, type SessionState } from '../../worker/session.ts';
import type { SessionSource } from '../../worker/worker.ts';

/** What a widget starts from. The build renders it, so the page is complete before the engine loads. */
export interface Opening<Data = undefined> {
  readonly source: SessionSource;
  readonly state: SessionState<Data>;
  readonly lang: string;
}

/** For a widget's .astro file: `await openWidget(Astro, { scenario })`. */
export async function openWidget<Data = undefined>(
  page: { readonly currentLocale?: string },
  source: SessionSource & { readonly scenario: string },
): Promise<Opening<Data>> {
  const inspect = source.inspect ? await loadInspector(source.inspect) : undefined;
  const session = new Session(await loadScenario(source.scenario), { inspect, input: source.input });
  return { source, state: (await session.state()) as SessionState<Data>, lang: page.currentLocale ?? 'en' };
}
