import { SECOND } from '#engine/api/time.ts';
import { formatCommand } from '../worker/command.ts';
import type { Action } from '../worker/journal.ts';

/** Something that the reader did, in seconds since the start. */
export interface Moment {
  readonly at: number;
  readonly end: number;
  readonly label: string;
}

function momentOf(action: Extract<Action, { at: number }>): Moment {
  const at = action.at / SECOND;
  if (action.do === 'run') return { at, end: action.end / SECOND, label: action.script.split('\n', 1).join() };
  if (action.do === 'advance') return { at, end: at + action.seconds, label: `sleep ${action.seconds}` };
  return { at, end: at + action.wait, label: action.commands.map(formatCommand).join('\n').split('\n', 1).join() };
}

/** The actions that are on the timeline now. Acting in the past replaces the later ones, and undo brings them back. */
export function momentsOf(journal: readonly Action[]): readonly Moment[] {
  const undo: (readonly Moment[])[] = [];
  let moments: readonly Moment[] = [];
  for (const action of journal) {
    if (action.do === 'add' || action.do === 'rewind') continue;
    if (action.do === 'undo') {
      moments = undo.pop() ?? moments;
      continue;
    }
    undo.push(moments);
    if (action.do === 'reset') moments = [];
    else {
      const moment = momentOf(action);
      moments = [...moments.filter(({ at }) => at <= moment.at), moment];
    }
  }
  return moments;
}
