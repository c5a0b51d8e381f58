/** What a command printed since the page last heard. */
export interface Output {
  /** The screen is cleared before the text. */
  readonly clears: boolean;
  /** How many characters came before the text, and were not kept. */
  readonly dropped: number;
  readonly text: string;
}

/** More than the terminal's scrollback holds. */
export const MAX_WAITING = 500_000;
const NOTHING: Output = { clears: false, dropped: 0, text: '' };

/**
 * Hands output to the page one piece at a time, and gathers what comes while the page draws. A flood then costs
 * the page no more than a screenful does, and Ctrl-C does not wait behind it.
 */
export class OutputPump {
  readonly #show: (output: Output) => unknown;
  #waiting = NOTHING;
  #sending?: Promise<void>;

  constructor(show: (output: Output) => unknown) {
    this.#show = show;
  }

  write(more: string): void {
    const { clears, dropped, text } = this.#waiting;
    const all = text + more;
    // Trimming copies the text, so it waits until there is much to trim.
    const excess = all.length > 2 * MAX_WAITING ? all.length - MAX_WAITING : 0;
    this.#waiting = { clears, dropped: dropped + excess, text: excess ? all.slice(excess) : all };
    this.#sending ??= this.#send();
  }

  clear(): void {
    this.#waiting = { ...NOTHING, clears: true };
    this.#sending ??= this.#send();
  }

  /** Resolves once the page has shown everything. */
  async drain(): Promise<void> {
    await this.#sending;
  }

  async #send(): Promise<void> {
    while (this.#waiting !== NOTHING) {
      const output = this.#waiting;
      this.#waiting = NOTHING;
      await this.#show(output);
    }
    this.#sending = undefined;
  }
}
