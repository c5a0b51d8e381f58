import type { Files } from './host.ts';

const normalize = (path: string): string => path.replace(/^\.(\/|$)/, '').replace(/\/$/, '');

/** Texts by relative path, for commands that run with no shell. */
export function memoryFiles(texts: Map<string, string>): Files {
  const namesIn = (path: string): string[] => {
    const prefix = normalize(path) && `${normalize(path)}/`;
    const inside = [...texts.keys()].filter((each) => each.startsWith(prefix));
    return [...new Set(inside.map((each) => each.slice(prefix.length).replace(/\/.*/, '')))].sort();
  };
  return {
    typeOf: async (path) => (texts.has(normalize(path)) ? 'file' : namesIn(path).length > 0 ? 'directory' : undefined),
    read: async (path) => new TextEncoder().encode(texts.get(normalize(path))),
    list: async (path) => namesIn(path),
    write: async (path, text) => void texts.set(normalize(path), text),
  };
}
