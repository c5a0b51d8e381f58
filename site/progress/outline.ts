// What there is to do in the course, and how much of it is done.
import { LAB, QUIZ, WORK } from './records.ts';
import { keys, peek } from './store.ts';

/** A quiz or a lab, by the key of its record. */
export type Task = `${'quiz' | 'lab'}/${string}`;

export interface Chapter {
  readonly slug: string;
  readonly title: string;
  readonly href: string;
  /** In the order of the page. */
  readonly tasks: readonly Task[];
}

export interface Outline {
  readonly chapters: readonly Chapter[];
  /** The address of the review page. */
  readonly review: string;
}

export interface Count {
  readonly done: number;
  readonly total: number;
}

export const tasksIn = (mdx: string): Task[] =>
  [...mdx.matchAll(/<(Quiz|Lab)\s[^>]*?\bid=["']([^"']+)["']/g)].map(
    ([, tag, id]): Task => `${tag === 'Quiz' ? 'quiz' : 'lab'}/${id}`,
  );

/** `Progress.astro` puts it in every page. */
export const pageOutline = (): Outline => JSON.parse(document.getElementById('course-outline')?.textContent ?? '');

export const isQuiz = (task: Task): boolean => task.startsWith('quiz/');
export const isLab = (task: Task): boolean => !isQuiz(task);
export const idOf = (task: Task): string => task.slice(task.indexOf('/') + 1);

const isDone = (task: Task): boolean =>
  Boolean(isQuiz(task) ? peek(QUIZ, idOf(task))?.isSolved : peek(LAB, idOf(task)));
export const isMissed = (task: Task): boolean => isQuiz(task) && Boolean(peek(QUIZ, idOf(task))?.isMissed);

export const countOf = (tasks: readonly Task[]): Count => ({ done: tasks.filter(isDone).length, total: tasks.length });

function lastWorkedAt({ slug }: Chapter): number {
  const times = [QUIZ, LAB, WORK].flatMap((kind) =>
    keys(`${kind.name}/${slug}/`).map((key) => peek<object>(kind, key.slice(kind.name.length + 1))?.savedAt ?? 0),
  );
  return Math.max(0, ...times);
}

export interface Next {
  readonly chapter: Chapter;
  /** Absent in a chapter that is not begun, which is to be read from the top. */
  readonly task?: Task;
  readonly href: string;
}

/** The first thing undone, from the chapter that was last worked on and then round the course. */
export function nextIn(chapters: readonly Chapter[]): Next | 'not begun' | 'finished' {
  const times = chapters.map(lastWorkedAt);
  const latest = Math.max(0, ...times);
  if (latest === 0) return 'not begun';
  const from = times.indexOf(latest);
  for (const chapter of [...chapters.slice(from), ...chapters.slice(0, from)]) {
    const task = chapter.tasks.find((each) => !isDone(each));
    if (!task) continue;
    if (times[chapters.indexOf(chapter)] === 0) return { chapter, href: chapter.href };
    const [kind, , name] = task.split('/');
    return { chapter, task, href: `${chapter.href}#${kind}-${name}` };
  }
  return 'finished';
}
