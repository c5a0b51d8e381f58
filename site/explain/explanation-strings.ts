import { english as causes } from '#engine/explain/causes/english.ts';
import { english } from '#engine/explain/english.ts';
import type { Translations } from '../i18n/index.ts';

const en = {
  engine: english,
  causes,
  chapter: 'Read the chapter',
  try: 'Try',
  tryFix: (summary: string) => `Try: ${summary}`,
  columns: { node: 'Node', verdict: 'Verdict', detail: 'Detail' },
  score: (total: number) => `score ${total}`,
};

export type Words = typeof en;
export const strings: Translations<typeof en> = { en };
