import type { Saves } from '#engine/shell/host.ts';
import type { Command } from './command.ts';

/** A command as it was run. Times are virtual milliseconds since the scenario opened. */
export interface RunAction {
  readonly do: 'run';
  readonly script: string;
  readonly at: number;
  readonly end: number;
  readonly isInterrupted?: true;
  /** What each editor that it opened saved. */
  readonly saves?: readonly Saves[];
}

/** What a widget's control ran, with no shell, and the seconds that then passed. */
export interface ControlAction {
  readonly do: 'control';
  readonly commands: readonly Command[];
  readonly wait: number;
  readonly at: number;
}

/** Something that the reader did. The engine is deterministic, so doing them all again gives the same cluster and files.
 * Readers have these stored: see docs/progress.md before changing them. */
export type Action =
  | RunAction
  | ControlAction
  | { readonly do: 'advance'; readonly seconds: number; readonly at: number }
  /** Time that only went forward needs no record: each action says when it was done. */
  | { readonly do: 'rewind'; readonly to: number }
  | { readonly do: 'undo' }
  | { readonly do: 'reset' }
  | { readonly do: 'add'; readonly name: string; readonly base64: string };

/** With `amends`, the action is a newer account of the latest command. */
export type ActionListener = (action: Action, amends: boolean) => void;

export function withAction(actions: readonly Action[], action: Action, amends: boolean): readonly Action[] {
  // Dragging a timeline rewinds many times, and only the last counts.
  if (action.do === 'rewind' && actions.at(-1)?.do === 'rewind') return actions.with(-1, action);
  const latest = amends ? actions.findLastIndex((each) => each.do === 'run') : -1;
  return latest < 0 ? [...actions, action] : actions.with(latest, action);
}

/**
 * Reports a command while it runs, so that a page closed in the middle of a watch or a drain still has it. One that has
 * neither waited nor ended is not reported: it may be a runaway, which a replay could not stop.
 */
export class RunRecorder {
  readonly #script: string;
  readonly #now: () => number;
  readonly #listener: ActionListener;
  readonly #at: number;
  readonly #saves: Saves[] = [];
  #hasWaited = false;

  constructor(script: string, now: () => number, listener: ActionListener) {
    this.#script = script;
    this.#now = now;
    this.#listener = listener;
    this.#at = now();
  }

  saved(saves: Saves): void {
    this.#saves.push(saves);
  }

  waited(): void {
    this.#report(this.#script, true);
    this.#hasWaited = true;
  }

  ended(isInterrupted: boolean): void {
    // The empty script keeps its place as a step of undo.
    this.#report(isInterrupted && !this.#hasWaited ? '' : this.#script, isInterrupted);
  }

  #report(script: string, isInterrupted: boolean): void {
    const details = { ...(isInterrupted && { isInterrupted }), ...(this.#saves.length > 0 && { saves: this.#saves }) };
    this.#listener({ do: 'run', script, at: this.#at, end: this.#now(), ...details }, this.#hasWaited);
  }
}
