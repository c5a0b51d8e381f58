import * as z from 'zod/mini';
import { readWords } from '#engine/cli/lessons/files.ts';
import type { Quiz } from '#engine/exercise/quiz.ts';

const wordsSchema = z.strictObject({
  question: z.string(),
  options: z.record(z.string(), z.strictObject({ label: z.optional(z.string()), feedback: z.string() })),
});

/** A quiz's prose in one language, as Markdown. */
export type QuizWords = z.output<typeof wordsSchema>;

export async function loadQuizWords(id: string, quiz: Quiz, lang: string): Promise<QuizWords> {
  const [, name = ''] = id.split('/');
  const file = await readWords('quizzes', id, lang);
  const words = file.parse(z.record(z.string(), wordsSchema))[name];
  if (!words) throw file.error([], `there are no words for the quiz "${name}"`);
  // The reader of a `fix` quiz writes their own text, so only its answer has words.
  const expected = quiz.kind === 'fix' ? [quiz.answer] : Object.keys(quiz.options);
  const actual = Object.keys(words.options);
  if (expected.toSorted().join() !== actual.toSorted().join()) {
    throw file.error([name, 'options'], `the options must be ${expected.join(', ')}, and are ${actual.join(', ')}`);
  }
  const unlabelled = quiz.kind === 'choose' ? actual.find((option) => !words.options[option]?.label) : undefined;
  if (unlabelled) throw file.error([name, 'options', unlabelled], 'each option of a `choose` quiz needs a label');
  return words;
}
