// What a lab saves. `lab` is always `<slug>/<name>`.
import { LAB, WORK, type Work } from './records.ts';
import { keys, peek, read, remove, write } from './store.ts';

export type { Work } from './records.ts';

export interface Attempt {
  readonly id: string;
  readonly savedAt: number;
  readonly work: Work;
}

const workIn = ({ actions, elapsed, hints }: Work): Work => ({ actions, elapsed, hints });
const textOf = (work: Work | undefined): string | undefined => work && JSON.stringify(workIn(work));
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** The newest first. A record that is damaged, or from a newer version, is skipped and reported. */
export function attemptsOf(lab: string): Attempt[] {
  const start = `${WORK.name}/${lab}/`;
  return keys(start)
    .flatMap((key) => {
      const id = key.slice(start.length);
      const record = read(WORK, `${lab}/${id}`);
      return record ? { id, savedAt: record.savedAt, work: workIn(record) } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Returns a function that saves work over `from`, or as a new attempt. If another tab has changed or removed the record
 * since this one last wrote it, the work goes on as a new attempt, and nothing is overwritten.
 */
export function keepWork(lab: string, from?: Attempt): (work: Work) => void {
  let id = from?.id ?? newId();
  let known = textOf(from?.work);
  return (work) => {
    const text = textOf(work);
    if (text === known) return;
    if (textOf(peek(WORK, `${lab}/${id}`)) !== known) id = newId();
    known = text;
    write(WORK, `${lab}/${id}`, workIn(work));
  };
}

export function forgetAttempt(lab: string, id: string): void {
  remove([`${WORK.name}/${lab}/${id}`]);
}

export function isFinished(lab: string): boolean {
  return read(LAB, lab) !== undefined;
}

export function finish(lab: string): void {
  if (!isFinished(lab)) write(LAB, lab, {});
}
