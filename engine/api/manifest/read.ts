import { MAX_DEPTH, ManifestSyntaxError, tooDeep } from './errors.ts';
import type { JsonObject } from './json.ts';
import { findJsonFault } from './json-syntax.ts';
import { readYamlDocument } from './yaml-document.ts';

export { ManifestSyntaxError };

/** The documents of a YAML or JSON file, without the empty ones. Throws a `ManifestSyntaxError`. */
export function readDocuments(text: string): unknown[] {
  return [...eachDocument(text)];
}

/** Reads one document at a time, since kubectl acts on those that come before a syntax error. */
export function* eachDocument(text: string): Generator<unknown> {
  const whole = asOneJsonObject(text);
  if (whole) {
    yield whole;
    return;
  }
  let at = 0;
  let jsonError: ManifestSyntaxError | undefined;
  // What starts like JSON is read as JSON for as long as it is; after one value at most, it may go on as YAML.
  for (let count = 0; /^\s*\{/.test(text) && text.slice(at).trim() && !jsonError; count++) {
    const end = endOfJsonValue(text, at);
    const parsed = parseJson(text.slice(at, end));
    if (parsed instanceof ManifestSyntaxError) {
      if (count > 1) throw parsed;
      jsonError = parsed;
    } else {
      yield parsed;
      at = end ?? text.length;
    }
  }
  try {
    for (const document of yamlDocuments(text.slice(at))) {
      jsonError = undefined;
      yield document;
    }
  } catch (error) {
    throw jsonError ?? error;
  }
}

/** Most JSON files hold one object, so that there is no need to look for its end. */
function asOneJsonObject(text: string): object | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    const value: object = JSON.parse(text);
    return isDeeperThan(value, MAX_DEPTH) ? undefined : value;
  } catch {
    return undefined;
  }
}

function isDeeperThan(value: object, levels: number): boolean {
  if (levels === 0) return true;
  if (Array.isArray(value)) {
    return value.some((item) => typeof item === 'object' && item !== null && isDeeperThan(item, levels - 1));
  }
  for (const key in value) {
    const field = (value as JsonObject)[key];
    if (typeof field === 'object' && field !== null && isDeeperThan(field, levels - 1)) return true;
  }
  return false;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { problem, offset } = findJsonFault(text);
    return new ManifestSyntaxError(offset > text.length ? 'unexpected EOF' : `json: offset ${offset}: ${problem}`);
  }
}

/** Where the brackets that open after `start` close again. */
function endOfJsonValue(text: string, start: number): number | undefined {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if ((character === '{' || character === '[') && ++depth > MAX_DEPTH) throw tooDeep();
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return undefined;
}

/** kubectl cuts the file at each `---` before it parses anything, so line numbers start again there. */
function* yamlDocuments(text: string): Generator<unknown> {
  const lines = text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
  lines.push('---');
  let start = 0;
  for (const [row, line] of lines.entries()) {
    if (!line.startsWith('---')) continue;
    const rest = line.slice(3).trim();
    if (rest && !rest.startsWith('#')) {
      throw new ManifestSyntaxError(`invalid Yaml document separator: ${rest}`, row + 1);
    }
    // A separator with nothing above it is counted as the first line of its document.
    if (row === start) lines[row] = '';
    else {
      const document = readAt(lines.slice(start, row), start);
      if (document !== null) yield document;
      start = row + 1;
    }
  }
}

function readAt(lines: readonly string[], firstRow: number): unknown {
  try {
    return readYamlDocument(`${lines.join('\n')}\n`);
  } catch (error) {
    if (error instanceof ManifestSyntaxError && error.fileLine) error.fileLine += firstRow;
    throw error;
  }
}
