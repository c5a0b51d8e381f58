import * as z from 'zod/mini';
import type { Lab } from '../../exercise/lab/schema.ts';
import { readWords } from './files.ts';

const wordsSchema = z.strictObject({
  title: z.string(),
  task: z.string(),
  checks: z.record(z.string(), z.string()),
  hints: z.array(z.string()).check(z.minLength(1)),
  steps: z.record(z.string(), z.string()),
  /** What to take away, once it is solved. */
  done: z.string(),
});

/** A lab's prose in one language, as Markdown. */
export type LabWords = z.output<typeof wordsSchema>;

export async function readLabWords(id: string, lab: Lab, lang: string, lessons?: string): Promise<LabWords> {
  const [, name = ''] = id.split('/');
  const file = await readWords('labs', id, lang, lessons);
  const words = file.parse(z.record(z.string(), wordsSchema))[name];
  if (!words) throw file.error([], `there are no words for the lab "${name}"`);
  for (const [field, logic] of [
    ['checks', lab.checks],
    ['steps', lab.solution],
  ] as const) {
    const [expected, actual] = [logic, words[field]].map((each) => Object.keys(each).sort().join(', '));
    if (expected !== actual) throw file.error([name, field], `the ${field} must be ${expected}, and are ${actual}`);
  }
  return words;
}
