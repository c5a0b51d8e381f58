import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument, type Scalar, type YAMLMap } from 'yaml';
import { lexicalError, MAX_DEPTH, ManifestSyntaxError, tooDeep, yamlError } from './errors.ts';
import { isJsonObject, type JsonObject, setKey } from './json.ts';
import { resolvePlain } from './scalars.ts';
import { checkSyntax } from './syntax.ts';

/** How many values the aliases of one document may expand to. A long string counts as several. */
const MAX_ALIASED_VALUES = 100_000;
const CHARACTERS_A_VALUE = 100;
/** The library needs about a second and 100 MB of memory for each megabyte. */
const MAX_PARSED_MEGABYTES = 10;

/** Reads any YAML document, with the yaml library. */
export function parseYaml(text: string, maxAliasedValues = MAX_ALIASED_VALUES): unknown {
  const source = checkSyntax(text.endsWith('\n') ? text : `${text}\n`);
  if (source.length > MAX_PARSED_MEGABYTES * 1e6) {
    throw new ManifestSyntaxError(
      `this simulator reads a YAML document of over ${MAX_PARSED_MEGABYTES} MB only if it is laid out as kubectl prints it, with no aliases`,
    );
  }
  const options = { version: '1.1', schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
  const { contents, errors } = parseDocument(source, options);
  // go-yaml needs no space between a closing quote or bracket and a comment.
  const error = errors.find(({ message }) => !message.startsWith('Comments must be separated'));
  if (error) throw lexicalError(error.message, source.slice(0, error.pos[0]).split('\n').length - 1);
  return toJson(contents, maxAliasedValues);
}

function toJson(root: ParsedNode | null, maxAliasedValues: number): unknown {
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<ParsedNode, ParsedNode>();
  const expanding = new Set<ParsedNode>();
  let aliasedValues = 0;

  // Each use of an alias is a copy, so that a change to one part of an object never shows in another.
  function convert(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    if (depth > MAX_DEPTH) throw tooDeep();
    if (expanding.size > 0)
      aliasedValues += 1 + (isScalar(node) ? Math.floor(node.source.length / CHARACTERS_A_VALUE) : 0);
    if (aliasedValues > maxAliasedValues) throw yamlError('document contains excessive aliasing');
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) throw yamlError(`unknown anchor '${node.source}' referenced`);
      if (expanding.has(node)) throw yamlError(`anchor '${node.source}' value contains itself`);
      targets.set(node, target);
      expanding.add(node);
      const value = convert(target, depth);
      expanding.delete(node);
      return value;
    }
    if (node.anchor && expanding.size === 0) anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    return isMap(node) ? mapping(node, depth + 1) : scalar(node);
  }

  function mapping(node: YAMLMap.Parsed, depth: number): JsonObject {
    const object: JsonObject = {};
    for (const pair of node.items) {
      const [key, value] = [convert(pair.key, depth), convert(pair.value, depth)];
      if (key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN') merge(object, value);
      else if (key === null) throw conversionError(`unsupported map key: null, value: ${JSON.stringify(value)}`);
      else if (typeof key === 'object') throw yamlError(`invalid map key: ${JSON.stringify(key)}`);
      else setKey(object, String(key), value);
    }
    return object;
  }

  return convert(root, 0);
}

/** go-yaml lets a merge overwrite the keys above it. Within a list of merges, the first wins. */
function merge(object: JsonObject, sources: unknown): void {
  for (const source of [sources].flat().reverse()) {
    if (!isJsonObject(source)) throw yamlError('map merge requires map or sequence of maps as the value');
    for (const [key, value] of Object.entries(source)) setKey(object, key, value);
  }
}

function scalar({ tag, type, source }: Scalar.Parsed): unknown {
  const isTyped = tag ? /:(?:bool|int|float|null)$/.test(tag) : type === 'PLAIN';
  const value = isTyped ? resolvePlain(source) : source;
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw conversionError(`json: unsupported value: ${value > 0 ? '+Inf' : value < 0 ? '-Inf' : 'NaN'}`);
}

function conversionError(problem: string): ManifestSyntaxError {
  return new ManifestSyntaxError(`error converting YAML to JSON: ${problem}`);
}
