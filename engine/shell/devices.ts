import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { type FileContent, type IFileSystem, InMemoryFs } from 'just-bash';

export type Stream = 'stdout' | 'stderr';
export type Write = (text: string, stream: Stream) => void;
type WriteOptions = Parameters<IFileSystem['writeFile']>[2];

export const TERMINAL: Readonly<Record<Stream, string>> = { stdout: '/dev/tty', stderr: '/dev/console' };
/** Each turn of a loop opens one of these, which costs far less than running a command. */
export const LOOP_TURN = { finite: '/dev/loop0', endless: '/dev/loop1', conditional: '/dev/loop2' } as const;

export type LoopKind = keyof typeof LOOP_TURN;
export type OnLoopTurn = (kind: LoopKind) => Promise<void>;

const LOOP_KINDS = new Map<string, LoopKind>(Object.entries(LOOP_TURN).map(([kind, path]) => [path, kind as LoopKind]));
/** A reader would wait for the end of these, so `SessionFs` refuses them. */
export const ENDLESS_DEVICES = ['/dev/zero', '/dev/random', '/dev/urandom'];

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
    const paths = ['/dev/null', ...Object.values(TERMINAL), ...LOOP_KINDS.keys(), ...ENDLESS_DEVICES];
    super(Object.fromEntries(paths.map((path) => [path.slice('/dev'.length), ''])));
    this.#write = write;
    this.#onLoopTurn = onLoopTurn;
  }

  override async writeFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    const device = `/dev${path}`;
    const loop = LOOP_KINDS.get(device);
    if (device === TERMINAL.stdout) this.#write(textOf(content), 'stdout');
    else if (device === TERMINAL.stderr) this.#write(textOf(content), 'stderr');
    else if (loop) await this.#onLoopTurn(loop);
    else if (path.startsWith('/fd/')) await super.writeFile(path, content, options);
  }

  override appendFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    return path.startsWith('/fd/') ? super.appendFile(path, content, options) : this.writeFile(path, content);
  }
}
