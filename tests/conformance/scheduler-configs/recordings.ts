import { readFileSync } from 'node:fs';

export const RECORDINGS = new URL('recordings.json', import.meta.url);

/** A file, and how the real kube-scheduler ended on it. */
export interface Recording {
  readonly text: string;
  readonly exitCode: number;
  /** What it printed on failing, from the name of the source file on; of a panic, the first line. */
  readonly error?: string;
}

export function readRecordings(): Record<string, Recording> {
  return JSON.parse(readFileSync(RECORDINGS, 'utf8'));
}

export function errorIn(log: string): string | undefined {
  return /^panic: .*|run\.go:\d+\] [\s\S]*/m.exec(log)?.[0].trimEnd();
}
