/** Ctrl-R: finds the latest command that holds what is typed. */
export class HistorySearch {
  readonly #history: readonly string[];
  #query = '';
  #index: number;
  #hasFailed = false;

  constructor(history: readonly string[]) {
    this.#history = history;
    this.#index = history.length;
  }

  get prompt(): string {
    return `(${this.#hasFailed ? 'failed ' : ''}reverse-i-search)\`${this.#query}': `;
  }

  /** The last command that matched, which stays when a longer query fails. */
  get match(): string | undefined {
    return this.#history[this.#index];
  }

  /** False for a key that ends the search, and then has its usual meaning. */
  press(key: string): boolean {
    if (key === '\x12') this.#find(this.#query, this.#index - 1);
    else if (key === '\x7f' || key === '\b') this.#find([...this.#query].slice(0, -1).join(''), this.#history.length);
    else if (/^\P{Cc}$/u.test(key)) this.#find(this.#query + key, this.#index);
    else return false;
    return true;
  }

  #find(query: string, from: number): void {
    const index = this.#history.findLastIndex((command, at) => at <= from && command.includes(query));
    this.#query = query;
    this.#hasFailed = index < 0;
    if (index >= 0) this.#index = index;
  }
}
