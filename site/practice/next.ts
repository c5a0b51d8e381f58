import { type DrillRequest, drillId, KINDS, type Level, TOPICS } from '#engine/drills/id.ts';
import { savedHistory } from './history.ts';
import { chooseLevel, chooseTopic } from './lean.ts';

/** What is left out is chosen for the reader. */
export type Wish = Partial<Omit<DrillRequest, 'seed'>>;

/** Six digits keep a link short. */
const SEEDS = 1e6;
const below = (limit: number): number => Math.floor(Math.random() * limit);

export function nextDrill(wish: Wish): string {
  const history = savedHistory();
  const topic = wish.topic ?? chooseTopic(TOPICS, history, Math.random());
  const level = wish.level ?? (chooseLevel(topic, history) as Level);
  const kind = wish.kind ?? KINDS[below(KINDS.length)] ?? KINDS[0];
  return drillId({ topic, level, kind, seed: below(SEEDS) });
}
