import { parseDuration } from '../../api/duration.ts';
import { readSimpleDocument } from '../../api/manifest/block-document.ts';
import { ManifestSyntaxError } from '../../api/manifest/errors.ts';
import { isJsonObject, type JsonObject } from '../../api/manifest/json.ts';
import { readYamlDocument } from '../../api/manifest/yaml-document.ts';
import { quote } from '../../api/quote.ts';
import { addStructs, typeNamed } from '../../apiserver/schema/index.ts';
import { Reader } from '../../apiserver/schema/reader.ts';
import { repeatedKeys } from './repeated-keys.ts';
import { CONFIG_STRUCTS } from './structs.ts';
import { ConfigError, type Configuration, type ProfileConfig } from './types.ts';

const GROUP = 'kubescheduler.config.k8s.io';
const KIND = 'KubeSchedulerConfiguration';
const TYPE_META =
  'struct { APIVersion string "json:\\"apiVersion,omitempty\\""; Kind string "json:\\"kind,omitempty\\"" }';

addStructs(CONFIG_STRUCTS);

/** kube-scheduler reads only the first document. */
function firstDocument(text: string): string {
  const start = /^(?:[ \t]*(?:#.*)?\r?\n)*---/.exec(text)?.[0].length ?? 0;
  const end = text.indexOf('\n---', start);
  // The lines above it stay, blank, for the sake of line numbers.
  return text.slice(0, start).replace(/.+/g, '') + text.slice(start, end < 0 ? undefined : end + 1);
}

function readYaml(text: string): unknown {
  try {
    return readYamlDocument(text);
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError)) throw error;
    throw new ConfigError(error.message.replace('error converting YAML to JSON: ', ''));
  }
}

function assertMapping(raw: unknown, prefix = ''): asserts raw is JsonObject | null {
  if (raw !== null && !isJsonObject(raw)) {
    const found = Array.isArray(raw) ? 'array' : typeof raw === 'boolean' ? 'bool' : typeof raw;
    const problem = `json: cannot unmarshal ${found} into Go value of type ${TYPE_META}`;
    throw new ConfigError(`${prefix}couldn't get version/kind; json parse error: ${problem}`);
  }
}

function checkKind(raw: unknown, text: string): void {
  assertMapping(raw);
  const { kind, apiVersion } = raw ?? {};
  if (!kind) throw new ConfigError(`Object 'Kind' is missing in '${text}'`);
  if (!apiVersion) throw new ConfigError(`Object 'apiVersion' is missing in '${text}'`);
  if (kind === KIND && apiVersion === `${GROUP}/v1`) return;
  throw new ConfigError(
    `no kind ${quote(String(kind))} is registered for version ${quote(String(apiVersion))} in scheme "pkg/scheduler/apis/config/scheme/scheme.go:29"`,
  );
}

function read(type: string, raw: unknown, prefix = ''): { value: unknown; unknown: string[] } {
  const reader = new Reader({ sorted: true });
  const value = reader.read(typeNamed(type), raw);
  if (reader.error !== undefined) throw new ConfigError(prefix + reader.error);
  return { value, unknown: reader.unknownFields.map((path) => `unknown field ${quote(path)}`) };
}

/** Decodes each plugin's `args` in place, and returns the complaints about unknown fields. */
function decodeArgs({ pluginConfig = [] }: ProfileConfig, profile: number): string[] {
  return pluginConfig.flatMap((entry, index) => {
    const { name, args } = entry;
    const kind = `${name}Args`;
    // The arguments of a plugin that is not built in are nobody's business.
    if (!Object.hasOwn(CONFIG_STRUCTS, kind)) return [];
    const [place, doing] = [
      `decoding .profiles[${profile}].pluginConfig[${index}]: `,
      `decoding args for plugin ${name}: `,
    ];
    assertMapping(args ?? null, place + doing);
    if (isJsonObject(args) && args.kind && args.kind !== kind)
      throw new ConfigError(
        `${place}args for plugin ${name} were not of type ${kind}.${GROUP}, got ${args.kind}.${GROUP}`,
      );
    const { value, unknown } = read(kind, args, place + doing);
    entry.args = value;
    return unknown.length > 0
      ? `${place}strict decoding error: ${doing}strict decoding error: ${unknown.join(', ')}`
      : [];
  });
}

function checkDurations({ leaderElection: { leaseDuration, renewDeadline, retryPeriod } = {} }: Configuration): void {
  try {
    for (const duration of [leaseDuration, renewDeadline, retryPeriod]) parseDuration(duration ?? '0');
  } catch (error) {
    throw new ConfigError((error as Error).message);
  }
}

/** Checks a file's kind, names and types, as strictly as kube-scheduler does. */
export function decodeConfiguration(text: string): Configuration {
  const document = firstDocument(text);
  const raw = readYaml(document);
  checkKind(raw, text);
  const { value, unknown } = read(KIND, raw);
  const configuration = value as Configuration;
  checkDurations(configuration);
  const repeats = readSimpleDocument(document) ? [] : repeatedKeys(document);
  const problems = [...repeats, ...unknown, ...(configuration.profiles ?? []).flatMap(decodeArgs)];
  if (problems.length > 0) throw new ConfigError(`strict decoding error: ${problems.join(', ')}`);
  return configuration;
}
