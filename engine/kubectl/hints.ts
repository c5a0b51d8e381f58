// The `hint:` lines that follow an error about damaged text. Real kubectl prints none.
import { findDamage } from '../api/manifest/damage.ts';
import { ApiError, type StatusReason } from '../apiserver/errors.ts';
import { fieldOf, typeNamed } from '../apiserver/schema/index.ts';

/** The server's other refusals are about the cluster, whatever the text looks like. */
const ABOUT_THE_OBJECT: readonly StatusReason[] = ['BadRequest', 'Invalid', 'Unknown'];

/** A text whose outermost keys all belong under a pod's `spec`. */
function fragmentHint(source: string, text: string): string[] {
  const keys = text.split(/\r\n?|\n/).flatMap((line, row) => {
    const [, indent = '', name] = /^( *)(\w+):/.exec(line) ?? [];
    return name ? [{ line: row + 1, indent: indent.length, name }] : [];
  });
  const [first] = keys;
  const isPodField = ({ name }: { name: string }): boolean => fieldOf(typeNamed('PodSpec'), name) !== undefined;
  if (!first || !keys.every((key) => key.indent > first.indent || isPodField(key))) return [];
  return [
    `hint: line ${first.line} of ${source} starts with ${first.name}, so this is part of a pod's spec. Put it under spec: in a Pod, or under spec.template.spec: in a Deployment.\n`,
  ];
}

/** `texts` holds what the command read, by source. */
export function hintsFor(failures: readonly Error[], texts: ReadonlyMap<string, string>): string {
  if (failures.every((error) => error instanceof ApiError && !ABOUT_THE_OBJECT.includes(error.reason))) return '';
  return [...texts]
    .flatMap(([source, text]) => [
      ...findDamage(text).map(({ line, cause }) => `hint: line ${line} of ${source} has ${cause}.\n`),
      ...fragmentHint(source, text),
    ])
    .join('');
}
