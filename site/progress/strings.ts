import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

/** Every page loads these. The review page's own are in `review/strings.ts`. */
const en = {
  done: (done: number, total: number) => `${done} of ${total} done`,
  applyAgain: 'Apply it again to see what the cluster does.',
  home: {
    size: (chapters: number, quizzes: number, labs: number) =>
      `${chapters} chapters, ${quizzes} quizzes and ${labs} labs`,
    continue: 'Continue',
    next: (chapter: string, task?: string) => `Next: ${chapter}${task ? `, ${task}` : ''}`,
    quiz: (number: number) => `quiz ${number}`,
    lab: (number: number) => `lab ${number}`,
    review: 'Review',
    finished: 'Every quiz and lab is done.',
  },
  overview: { name: 'Your progress', quizzes: 'Quizzes', labs: 'Labs', missed: 'To review' },
  notice: {
    full: 'Your browser’s storage is full, so your latest work is not saved. It lasts until you leave this page: export it to keep it.',
    disabled:
      'Your browser does not let this site save anything. Your work lasts until you leave this page: export it to keep it.',
    damaged:
      'Some saved progress is damaged. It is left as it is, and new work on that exercise is not saved over it. You can remove it on the review page.',
    newer:
      'Some progress was saved by a newer version of the course. It is left as it is, and new work on that exercise is not saved over it. Reload to get the newest version.',
    export: 'Export progress',
    review: 'Open the review page',
    dismiss: 'Dismiss',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
