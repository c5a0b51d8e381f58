import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { type FileContent, type IFileSystem, InMemoryFs } from 'just-bash';

export type Stream = 'stdout' | 'stderr';
export type Write = (text: string, stream: Stream) => void;
type WriteOptions = Parameters<IFileSystem['writeFile']>[2];

export const TERMINAL: Readonly<Record<Stream, string>> = { stdout: '/dev/tty', stderr: '/dev/console' };

function toText(content: FileContent, options: WriteOptions): string {
  if (typeof content !== 'string') return new TextDecoder().decode(content);
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding === 'binary' ? new TextDecoder().decode(latin1fromString(content)) : content;
}

/** The folder /dev: `null`, and a device for each stream of the terminal. */
export class Devices extends InMemoryFs {
  readonly #write: Write;

  constructor(write: Write) {
    super({ '/null': '', '/tty': '', '/console': '', '/stdin': '', '/stdout': '', '/stderr': '' });
    this.#write = write;
  }

  override async writeFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    if (content.length === 0) return;
    if (`/dev${path}` === TERMINAL.stdout) this.#write(toText(content, options), 'stdout');
    if (`/dev${path}` === TERMINAL.stderr) this.#write(toText(content, options), 'stderr');
  }

  override appendFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    return this.writeFile(path, content, options);
  }
}
