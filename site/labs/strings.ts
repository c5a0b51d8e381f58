import { english } from '#engine/exercise/lab/english.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  failures: english,
  close: 'Close the lab',
  tabs: { name: 'Show', side: (passed: number, total: number) => `Task · ${passed}/${total}`, bench: 'Cluster' },
  task: 'Task',
  checklist: 'Checklist',
  rules: 'Rules',
  passes: 'Done:',
  fails: 'Not yet:',
  whyNot: 'What is missing?',
  kept: 'Kept:',
  broken: 'Broken:',
  score: (passed: number, total: number) => `${passed} of ${total} done`,
  ruleBroken: 'A rule is broken',
  solved: 'Solved',
  back: 'Back to the chapter',
  couldGoHere: (pod: string) => `${pod} could have gone here`,
  restoring: 'Running your commands again…',
  notRestored: 'Your commands could not all be run again. Your saved work is unchanged, and this is a new attempt.',
  help: 'Help',
  hint: (number: number, total: number) => `Show hint ${number} of ${total}`,
  watch: 'Watch the solution',
  startOver: 'Start over',
  attempts: {
    name: 'Other attempts',
    summary: (when: string, commands: number) => `${when} · ${commands} ${commands === 1 ? 'command' : 'commands'}`,
    forget: (summary: string) => `Delete the attempt of ${summary}`,
    confirm: 'Delete this attempt? That cannot be undone.',
  },
  player: {
    name: 'Solution',
    step: (number: number, total: number) => `Step ${number} of ${total}`,
    goTo: (number: number) => `Go to step ${number}`,
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step forward',
    takeOver: 'Take over',
    leave: 'Back to my work',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
