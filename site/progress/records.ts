// The format that docs/progress.md describes. Every page loads this, so it checks records without a schema library.
import type { Action } from '../worker/journal.ts';
import type { Start } from '../worker/start.ts';

export const VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

/** A record as it is stored: its kind's own fields, and the two that all records have. */
export type Saved<T> = T & { readonly version: number; readonly savedAt: number };

export interface Kind<T extends object> {
  /** The first part of its records' keys. */
  readonly name: string;
  isValid(fields: Fields): boolean;
  /** For an import that brings a second copy of a record: what to keep of both. Without this, the newer is kept. */
  merge?(newer: Saved<T>, older: Saved<T>): Saved<T> | 'both';
}

export interface QuizRecord {
  /** What is picked or typed. */
  readonly answer: readonly string[];
  /** How `answer` was marked. Absent until it is checked. */
  readonly result?: 'right' | 'wrong';
  /** It has been answered rightly at some time. */
  readonly isSolved: boolean;
  /** It has been answered wrongly, and not since put right on the review page. */
  readonly isMissed: boolean;
}

export interface Work {
  readonly actions: readonly Action[];
  /** Virtual milliseconds since the lab opened. */
  readonly elapsed: number;
  readonly hints: number;
}

/** How a drill went. Its topic and level are kept, so that it still counts once its generator is replaced. */
export interface DrillRecord {
  readonly topic: string;
  readonly level: number;
  readonly isRight: boolean;
}

export interface ExamTask {
  /** The drill's id. */
  readonly drill: string;
  readonly topic: string;
  readonly level: number;
}

/** How many of a task's goals were met. A broken rule makes that none. */
export interface TaskScore {
  readonly passed: number;
  readonly total: number;
}

/** Times are by the wall clock, in milliseconds since 1970. */
export interface ExamRecord {
  readonly tasks: readonly ExamTask[];
  readonly startedAt: number;
  /** The deadline, or the time at which the reader ended the exam. */
  readonly endsAt: number;
  /** One for each task. Absent until the exam has ended and been marked. */
  readonly scores?: readonly TaskScore[];
}

/** A playground. */
export interface Kept {
  readonly start: Start;
  readonly actions: readonly Action[];
  readonly elapsed: number;
  /** The name of the preset that it began as, or `link` or `import`. */
  readonly origin: string;
  /** The text in its YAML editor. */
  readonly draft?: string;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isSave = (save: unknown): boolean => isFields(save) && isText(save.path) && isText(save.text);
const isWords = (words: unknown): boolean => isText(words) || isListOf(words, isText);
const isCommand = (command: unknown): boolean =>
  isFields(command) ? isWords(command.args) && isText(command.stdin) : isWords(command);

function isAction(action: unknown): boolean {
  if (!isFields(action)) return false;
  if (action.do === 'add')
    return isText(action.name) && isText(action.base64) && /^[A-Za-z0-9+/]*={0,2}$/.test(action.base64);
  if (action.do === 'rewind') return isAmount(action.to);
  if (action.do === 'advance') return isAmount(action.seconds) && isAmount(action.at);
  if (action.do === 'control')
    return isListOf(action.commands, isCommand) && isAmount(action.wait) && isAmount(action.at);
  if (action.do !== 'run') return action.do === 'undo' || action.do === 'reset';
  const { script, at, end, saves = [] } = action;
  return isText(script) && isAmount(at) && isAmount(end) && isListOf(saves, (editor) => isListOf(editor, isSave));
}

export const QUIZ: Kind<QuizRecord> = {
  name: 'quiz',
  isValid: ({ answer, result, isSolved, isMissed }) =>
    isListOf(answer, isText) &&
    (result === undefined || result === 'right' || result === 'wrong') &&
    typeof isSolved === 'boolean' &&
    typeof isMissed === 'boolean',
  merge: (newer, older) => ({
    ...newer,
    isSolved: newer.isSolved || older.isSolved,
    isMissed: newer.isMissed || (older.isMissed && !newer.isSolved),
  }),
};

/** A finished lab. That the record exists is all that it says. */
export const LAB: Kind<object> = { name: 'lab', isValid: () => true };

const continues = (newer: Pick<Work, 'actions'>, older: Pick<Work, 'actions'>): boolean =>
  older.actions.every((action, index) => JSON.stringify(action) === JSON.stringify(newer.actions[index]));

export const WORK: Kind<Work> = {
  name: 'work',
  isValid: ({ actions, elapsed, hints }) => isListOf(actions, isAction) && isAmount(elapsed) && isAmount(hints),
  merge: (newer, older) => (continues(newer, older) ? newer : 'both'),
};

const isStart = (start: unknown): boolean =>
  isFields(start) &&
  (isText(start.scenario) ||
    (isText(start.preset) && Number.isFinite(start.seed)) ||
    (isListOf(start.objects, isFields) && isAmount(start.at)));

export const PLAYGROUND: Kind<Kept> = {
  name: 'playground',
  isValid: ({ start, actions, elapsed, origin, draft = '' }) =>
    isStart(start) && isListOf(actions, isAction) && isAmount(elapsed) && isText(origin) && isText(draft),
  merge: (newer, older) => (continues(newer, older) && (older.draft ?? newer.draft) === newer.draft ? newer : 'both'),
};

export const CODE: Kind<{ readonly text: string }> = {
  name: 'code',
  isValid: ({ text }) => isText(text),
  merge: (newer, older) => (newer.text === older.text ? newer : 'both'),
};

export const DRILL: Kind<DrillRecord> = {
  name: 'drill',
  isValid: ({ topic, level, isRight }) => isText(topic) && isAmount(level) && typeof isRight === 'boolean',
};

const isExamTask = (task: unknown): boolean =>
  isFields(task) && isText(task.drill) && isText(task.topic) && isAmount(task.level);
const isScore = (score: unknown): boolean =>
  isFields(score) && isAmount(score.passed) && isAmount(score.total) && score.total >= Math.max(1, score.passed);
/** `Date` holds no later time. */
const isTime = (value: unknown): boolean => isAmount(value) && value <= 8.64e15;

export const EXAM: Kind<ExamRecord> = {
  name: 'exam',
  isValid: ({ tasks, startedAt, endsAt, scores }) =>
    Array.isArray(tasks) &&
    tasks.length > 0 &&
    tasks.every(isExamTask) &&
    isTime(startedAt) &&
    isTime(endsAt) &&
    (scores === undefined || (Array.isArray(scores) && scores.length === tasks.length && scores.every(isScore))),
};

const KINDS: readonly Kind<object>[] = [QUIZ, LAB, WORK, PLAYGROUND, CODE, DRILL, EXAM];

export const kindOf = (key: string): Kind<object> | undefined => KINDS.find(({ name }) => key.startsWith(`${name}/`));

export type Fault = 'damaged' | 'newer';

/** Of a kind that is not known here, only the fields that all records have are checked. */
export function parseRecord(key: string, text: string): Saved<object> | Fault {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isFields(fields)) return 'damaged';
  if (isAmount(fields.version) && fields.version > VERSION) return 'newer';
  const isValid = fields.version === VERSION && isAmount(fields.savedAt) && (kindOf(key)?.isValid(fields) ?? true);
  return isValid ? (fields as Saved<object>) : 'damaged';
}
