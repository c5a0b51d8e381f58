export interface LogLine {
  readonly at: number;
  readonly text: string;
}

const LINES_KEPT = 200;

/** The latest lines that each program or container wrote. */
export class Logs {
  readonly #lines: Map<string, readonly LogLine[]>;
  readonly #now: () => number;

  constructor(table: Map<string, readonly LogLine[]>, now: () => number) {
    this.#lines = table;
    this.#now = now;
  }

  write(source: string, text: string): void {
    this.#lines.set(source, [...this.read(source).slice(1 - LINES_KEPT), { at: this.#now(), text }]);
  }

  /** Writes in the format of Kubernetes' own programs: severity, date, time, pid, source file, message. */
  klog(source: string, severity: 'I' | 'W' | 'E', file: string, message: string): void {
    const stamp = new Date(this.#now()).toISOString();
    const [date, time] = [stamp.slice(5, 10).replace('-', ''), stamp.slice(11, 23)];
    this.write(source, `${severity}${date} ${time}000       1 ${file}] ${message}`);
  }

  read(source: string): readonly LogLine[] {
    return this.#lines.get(source) ?? [];
  }

  clear(source: string): void {
    this.#lines.delete(source);
  }
}
