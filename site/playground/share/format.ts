// The format that docs/share-links.md describes: `#s=<version>.<length>.<payload>`.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Setup } from '../setup.ts';
import { LinkError } from './link-error.ts';

export const PREFIX = '#s=';
export const VERSION = 1;
/** In characters. Well under the 1 MB at which Firefox refuses an address. */
export const MAX_PAYLOAD = 250_000;
/** In bytes, unpacked. */
export const MAX_JSON = 8 * 1024 * 1024;
export const MAX_ACTIONS = 2000;
export const MAX_OBJECTS = 20_000;
/** Deflate expands at most a thousandfold, so a piece this small cannot overshoot the limit by much. */
const PIECE = 1024;

export async function encodeSetup({ start, actions, elapsed }: Setup): Promise<string> {
  const json = new Blob([JSON.stringify({ start, actions, elapsed })]);
  if (json.size > MAX_JSON || actions.length > MAX_ACTIONS) throw new LinkError('oversized');
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const payload = toBase64url(new Uint8Array(packed));
  if (payload.length > MAX_PAYLOAD) throw new LinkError('oversized');
  return `${PREFIX}${VERSION}.${payload.length}.${payload}`;
}

function payloadOf(hash: string): string {
  const text = hash.slice(PREFIX.length);
  if (Number(/^(\d+)\./.exec(text)?.[1]) > VERSION) throw new LinkError('newer');
  if (/^(\d+(\.\d*)?)?$/.test(text)) throw new LinkError('cutOff');
  // A link at the end of a sentence often takes the punctuation with it.
  const [, length, payload = ''] = /^1\.(\d+)\.([\w-]*)[.,;:!?)\]]*$/.exec(text) ?? [];
  if (length === undefined) throw new LinkError('damaged');
  if (payload.length > MAX_PAYLOAD) throw new LinkError('oversized');
  if (payload.length !== Number(length)) throw new LinkError(payload.length < Number(length) ? 'cutOff' : 'damaged');
  return payload;
}

async function unpack(bytes: Uint8Array): Promise<string> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(offset, offset + PIECE));
      offset += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_JSON) {
      await reader.cancel();
      throw new LinkError('oversized');
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/** The JSON in a fragment, not yet checked to be a setup. */
export async function decodeJson(hash: string): Promise<unknown> {
  const payload = payloadOf(hash);
  try {
    return JSON.parse(await unpack(fromBase64url(payload)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged', error);
  }
}
