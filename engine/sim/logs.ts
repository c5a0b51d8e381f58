export interface LogLine {
  readonly at: number;
  readonly text: string;
}

type Severity = 'I' | 'W' | 'E';

const LINES_KEPT = 200;

/** The format of Kubernetes' own programs: severity, date, time, pid, source file, message. */
export function klogLine(at: number, severity: Severity, file: string, message: string): string {
  const stamp = new Date(at).toISOString();
  const [date, time] = [stamp.slice(5, 10).replace('-', ''), stamp.slice(11, 23)];
  return `${severity}${date} ${time}000       1 ${file}] ${message}`;
}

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

  klog(source: string, severity: Severity, file: string, message: string): void {
    this.write(source, klogLine(this.#now(), severity, file, message));
  }

  read(source: string): readonly LogLine[] {
    return this.#lines.get(source) ?? [];
  }

  clear(source: string): void {
    this.#lines.delete(source);
  }
}
