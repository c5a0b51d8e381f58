import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { type FileContent, type IFileSystem, InMemoryFs } from 'just-bash';

export type Stream = 'stdout' | 'stderr';
export type Write = (text: string, stream: Stream) => void;
type WriteOptions = Parameters<IFileSystem['writeFile']>[2];

export const TERMINAL: Readonly<Record<Stream, string>> = { stdout: '/dev/tty', stderr: '/dev/console' };
/** Each turn of a `while` or `until` loop opens this, which costs far less than running a command. */
export const LOOP_TURN = '/dev/loop0';
/** The same, for a loop whose condition always holds. */
export const ENDLESS_LOOP_TURN = '/dev/loop1';

export type OnLoopTurn = (isEndless: boolean) => Promise<void>;

/** just-bash passes UTF-8 about as one character a byte, and loses track of that in `read` and `<(...)`. */
export function textOf(content: FileContent): string {
  if (typeof content !== 'string') return new TextDecoder().decode(content);
  return content.replace(/(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g, (bytes) =>
    textOf(isomorphicEncode(bytes)),
  );
}

/** The folder /dev: `null`, and a device for each stream of the terminal. */
export class Devices extends InMemoryFs {
  readonly #write: Write;
  readonly #onLoopTurn: OnLoopTurn;

  constructor(write: Write, onLoopTurn: OnLoopTurn) {
    super({ '/null': '', '/tty': '', '/console': '', '/loop0': '', '/loop1': '' });
    this.#write = write;
    this.#onLoopTurn = onLoopTurn;
  }

  override async writeFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    const device = `/dev${path}`;
    if (device === TERMINAL.stdout) this.#write(textOf(content), 'stdout');
    else if (device === TERMINAL.stderr) this.#write(textOf(content), 'stderr');
    else if (device === LOOP_TURN || device === ENDLESS_LOOP_TURN) await this.#onLoopTurn(device !== LOOP_TURN);
    else if (path.startsWith('/fd/')) await super.writeFile(path, content, options);
  }

  override appendFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    return path.startsWith('/fd/') ? super.appendFile(path, content, options) : this.writeFile(path, content);
  }
}
