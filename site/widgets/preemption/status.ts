import type { Preemption } from '#engine/scheduler/decision.ts';
import type { Block } from './inspect.ts';
import { nameOf, type Play } from './play.ts';
import type { Words } from './strings.ts';

type Sentences = Words['status'];

const namesOf = (blocks: readonly Block[]): string[] => blocks.map(({ name }) => name);

/** Names a rule that the reader's picks break, if they break one. */
function verdict({ picks, isRight }: Play, newcomer: Block, words: Sentences): string {
  if (isRight) return words.right;
  const tooHigh = picks.find(({ priority }) => priority >= newcomer.priority);
  if (tooHigh) return words.notLower(tooHigh.name);
  return new Set(picks.map(({ node }) => node)).size > 1 ? words.twoNodes : words.wrong;
}

function reasons({ blocks }: Play, chosen: Preemption, words: Sentences): string[] {
  const [rival] = chosen.rivals;
  const sentences = chosen.violations > 0 ? [words.inSpiteOfBudget] : [];
  if (!rival) {
    const spared = blocks.filter(({ node, priority }) => node && priority < chosen.highestPriority);
    return [...sentences, spared.length > 0 ? words.spared(namesOf(spared)) : words.onlyNode];
  }
  sentences.push(words.lostOn[rival.lostOn](rival.node, rival.victims.map(nameOf)));
  const costsMorePods = rival.lostOn === 'highestPriority' && rival.victims.length < chosen.victims.length;
  return costsMorePods ? [...sentences, words.notByCount] : sentences;
}

function outcome(play: Play, { name, mayPreempt }: Block, words: Sentences): string {
  const { preemption, selected } = play.decision ?? {};
  if (preemption) return [words.evicted(preemption.victims.map(nameOf)), ...reasons(play, preemption, words)].join(' ');
  if (selected) return words.fitted(name, selected);
  return mayPreempt ? words.noHelp(name) : words.never(name);
}

/** Asks for a prediction, and afterwards says what the scheduler did and why. */
export function summarise(play: Play, words: Sentences): string {
  const { newcomer, isCreated, decision, picks } = play;
  if (!newcomer) return words.refused;
  if (decision) return `${verdict(play, newcomer, words)} ${outcome(play, newcomer, words)}`;
  if (isCreated) return words.notTried(newcomer.name);
  return picks.length > 0 ? words.picked(namesOf(picks), newcomer.name) : words.ask(newcomer.name);
}
