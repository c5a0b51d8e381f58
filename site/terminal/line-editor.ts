import { cellAfter, widthOf } from './cells.ts';
import { HistorySearch } from './history-search.ts';

const ESC = '\x1b';
const [CTRL_G, CTRL_R] = ['\x07', '\x12'];
// biome-ignore lint/suspicious/noControlCharactersInRegex: keys arrive as escape sequences.
const KEY = /\x1b\[[0-9;]*[A-Za-z~]|\x1bO.|\x1b.|\r\n|./gsu;

/** Splits what a terminal sends, typed or pasted, into keys. Every kind of line end becomes `\r`. */
export function splitKeys(data: string): string[] {
  return (data.match(KEY) ?? []).map((key) => (key.endsWith('\n') ? '\r' : key));
}

/** An accent or a Hangul vowel that takes no cell joins the character before it, and is edited with it. */
function appendTo(characters: string[], text: string): string[] {
  for (const character of text) {
    const joins = character > ' ' && widthOf(character) === 0 && characters.length > 0;
    characters.push(joins ? characters.pop() + character : character);
  }
  return characters;
}

const LETTER = /[\p{L}\p{N}]/u;

/** One line of input with readline's keys and history. It returns the text that draws it, and does no I/O. */
export class LineEditor {
  readonly #history: string[] = [];
  #prompt = '';
  #characters: string[] = [];
  #cursor = 0;
  #killed: string[] = [];
  /** How many entries back in the history, and the unfinished line to come back to. */
  #back = 0;
  #draft = '';
  /** What lay between the start of the prompt and the cursor when last drawn. */
  #drawn = '';
  #underCursor?: string;
  #search?: HistorySearch;

  get beforeCursor(): string {
    return this.#characters.slice(0, this.#cursor).join('');
  }

  get text(): string {
    return this.#characters.join('');
  }

  begin(prompt: string, text = ''): void {
    this.#prompt = prompt;
    this.#back = 0;
    this.#search = undefined;
    this.#drawn = '';
    this.#set(text);
  }

  remember(command: string): void {
    if (command.trim() !== '' && command !== this.#history.at(-1)) this.#history.push(command);
  }

  /** Keeps the command that Ctrl-R found, if it is searching. */
  endSearch(): void {
    this.#search = undefined;
  }

  press(key: string): void {
    if (this.#pressInSearch(key)) return;
    const at = this.#cursor;
    const end = this.#characters.length;
    const bindings: [keys: string[], action: () => void][] = [
      [['^[D', '\x02'], () => this.#move(at - 1)],
      [['^[C', '\x06'], () => this.#move(at + 1)],
      [['^[H', '^[1~', '\x01'], () => this.#move(0)],
      [['^[F', '^[4~', '\x05'], () => this.#move(end)],
      [['^b', '^[1;5D', '^[1;3D'], () => this.#move(this.#wordStart(LETTER))],
      [['^f', '^[1;5C', '^[1;3C'], () => this.#move(this.#wordEnd())],
      [['^[A', '\x10'], () => this.#recall(this.#back + 1)],
      [['^[B', '\x0e'], () => this.#recall(this.#back - 1)],
      [['\x7f', '\b'], () => this.#replace(Math.max(0, at - 1), at)],
      [['^[3~', '\x04'], () => this.#replace(at, at + 1)],
      [['\x15'], () => this.#kill(0, at)],
      [['\x0b'], () => this.#kill(at, end)],
      [['\x17'], () => this.#kill(this.#wordStart(/\S/), at)],
      [['^\x7f'], () => this.#kill(this.#wordStart(LETTER), at)],
      [['^d'], () => this.#kill(at, this.#wordEnd())],
      [['\x19'], () => this.#replace(at, at, this.#killed)],
      [['\x14'], () => this.#transpose()],
      [['^.', '^_'], () => this.#insert(this.#history.at(-1)?.trim().split(/\s+/).at(-1) ?? '')],
    ];
    const name = key.replace(`${ESC}O`, `${ESC}[`).replace(ESC, '^');
    if (/^[\P{Cc}\t]$/u.test(key)) this.#insert(key);
    else bindings.find(([keys]) => keys.includes(name))?.[1]();
  }

  /** Erases the line from the screen, leaving the cursor where the prompt began. */
  erase(columns: number): string {
    const { row } = cellAfter(this.#drawn, columns, this.#underCursor);
    this.#drawn = '';
    return `${row > 0 ? `${ESC}[${row}A` : ''}\r${ESC}[J`;
  }

  draw(columns: number): string {
    const erase = this.erase(columns);
    const shown = this.#characters.map((character) => (character === '\t' ? ' ' : character));
    const prompt = this.#search?.prompt ?? this.#prompt;
    this.#drawn = prompt + shown.slice(0, this.#cursor).join('');
    this.#underCursor = shown[this.#cursor];
    // The trailing space makes a full row wrap, so that the cursor has a cell to stand on.
    const end = cellAfter(prompt + shown.join(''), columns);
    const cursor = cellAfter(this.#drawn, columns, shown[this.#cursor]);
    const up = end.row > cursor.row ? `${ESC}[${end.row - cursor.row}A` : '';
    return `${erase}${ESC}[36m${prompt}${ESC}[0m${shown.join('')} ${up}${ESC}[${cursor.column + 1}G`;
  }

  /** Draws the line for the last time, and moves below it. */
  finish(columns: number, suffix = ''): string {
    return `${this.erase(columns)}${ESC}[36m${this.#prompt}${ESC}[0m${this.text}${suffix}\n`;
  }

  #pressInSearch(key: string): boolean {
    if (!this.#search) {
      if (key !== CTRL_R) return false;
      this.#search = new HistorySearch(this.#history);
      this.#draft = this.text;
      return true;
    }
    if (this.#search.press(key)) {
      this.#set(this.#search.match ?? this.#draft);
      return true;
    }
    if (key === CTRL_G) this.#set(this.#draft);
    this.endSearch();
    return false;
  }

  #set(text: string): void {
    this.#characters = appendTo([], text);
    this.#cursor = this.#characters.length;
  }

  #move(to: number): void {
    this.#cursor = Math.max(0, Math.min(to, this.#characters.length));
  }

  #replace(from: number, to: number, inserted: readonly string[] = []): void {
    this.#characters.splice(from, to - from, ...inserted);
    this.#cursor = from + inserted.length;
  }

  #insert(text: string): void {
    const from = Math.max(0, this.#cursor - 1);
    this.#replace(from, this.#cursor, appendTo(this.#characters.slice(from, this.#cursor), text));
  }

  #transpose(): void {
    const at = Math.min(this.#cursor, this.#characters.length - 1);
    if (at > 0) this.#replace(at - 1, at + 1, this.#characters.slice(at - 1, at + 1).reverse());
  }

  #kill(from: number, to: number): void {
    this.#killed = this.#characters.slice(from, to);
    this.#replace(from, to);
  }

  #wordStart(letter: RegExp): number {
    const before = this.#characters.slice(0, this.#cursor);
    const end = before.findLastIndex((character) => letter.test(character));
    return before.findLastIndex((character, index) => index < end && !letter.test(character)) + 1;
  }

  #wordEnd(): number {
    const all = this.#characters;
    const start = all.findIndex((character, index) => index >= this.#cursor && LETTER.test(character));
    const end = all.findIndex((character, index) => index > start && !LETTER.test(character));
    return start < 0 || end < 0 ? all.length : end;
  }

  #recall(back: number): void {
    if (back < 0 || back > this.#history.length) return;
    if (this.#back === 0) this.#draft = this.text;
    this.#back = back;
    this.#set(back === 0 ? this.#draft : (this.#history.at(-back) ?? ''));
  }
}
