import type { Outcome } from '#engine/exercise/outcomes.ts';
import type { Quiz } from '#engine/exercise/quiz.ts';
import { translate } from '../i18n/index.ts';
import { strings } from './strings.ts';

/** The engine's answer in a sentence. An answer that is a command's output speaks for itself, and has none. */
export function summaryOf(ask: Quiz['ask'], outcomes: readonly Outcome[], lang: string): string | undefined {
  const words = translate(strings, lang).quiz;
  const either = new Intl.ListFormat(lang, { type: 'disjunction' });
  if ('secondsUntil' in ask) return words.took(either.format(outcomes.map(String)));
  const lists = outcomes.map((outcome) => [outcome].flat().map(String));
  if ('possibleNodes' in ask) return words.possible(either.format(lists.flat()));
  if ('nodesOf' in ask) return words.placed(either.format(lists.map((places) => places.join(' + ') || words.none)));
  return undefined;
}
