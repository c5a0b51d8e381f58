import { compareStrings, lookup } from '../../api/objects.ts';
import { defineCommand } from '../command.ts';
import { KubectlError, notSimulated, usageError } from '../errors.ts';
import { groupOf, inGroup, type ResourceType } from '../kinds.ts';
import { unknownFormat } from '../output.ts';
import { formatRows } from '../printers/tabwriter.ts';
import { categoriesOf, servedTypes } from '../served-types.ts';

const SORT_KEYS: Readonly<Record<string, (type: ResourceType) => string>> = {
  '': ({ apiVersion }) => groupOf(apiVersion),
  name: ({ plural }) => plural,
  kind: ({ kind }) => kind,
};

function verbsOf({ kind }: ResourceType): string[] {
  if (kind === 'Binding' || kind.endsWith('Review')) return ['create'];
  if (kind === 'ComponentStatus') return ['get', 'list'];
  const verbs = ['create', 'delete', 'deletecollection', 'get', 'list', 'patch', 'update', 'watch'];
  return kind === 'Namespace' ? verbs.filter((verb) => verb !== 'deletecollection') : verbs;
}

export const apiResources = defineCommand({
  name: 'api-resources',
  summary: 'List the types that a real cluster serves, with their short names.',
  flags: {
    output: { type: 'string', short: 'o', help: 'Print as wide or name.' },
    namespaced: {
      type: 'boolean',
      default: true,
      help: 'List only the types that have namespaces, or with =false those that do not.',
    },
    'api-group': { type: 'string', help: 'List only the types of this API group.' },
    verbs: { type: 'list', help: 'List only the types that have all these verbs.' },
    categories: { type: 'list', help: 'List only the types that are in all these categories.' },
    'sort-by': { type: 'string', help: 'Sort by name or by kind.' },
    'no-headers': { type: 'boolean', help: 'Leave out the row of headers.' },
  },
  async run(call) {
    const { host, flags, given, args } = call;
    if (args.length > 0) throw usageError(call, `unexpected arguments: [${args.join(' ')}]`);
    const sortKey = lookup(SORT_KEYS, flags['sort-by']);
    if (!sortKey) throw new KubectlError('--sort-by accepts only name or kind');
    if (['json', 'yaml'].includes(flags.output)) throw notSimulated(`"${call.path} -o ${flags.output}"`);
    if (!['', 'name', 'wide'].includes(flags.output))
      throw unknownFormat(flags.output, ['json', 'name', 'wide', 'yaml']);

    const types = (await servedTypes())
      .filter((type) => type.isPreferred && flags.categories.every((each) => categoriesOf(type).includes(each)))
      .filter((type) => !given.has('namespaced') || type.namespaced === flags.namespaced)
      .filter((type) => !given.has('api-group') || groupOf(type.apiVersion) === flags['api-group'])
      .filter((type) => flags.verbs.every((verb) => verbsOf(type).includes(verb)))
      .sort((a, b) => compareStrings(sortKey(a), sortKey(b)) || compareStrings(a.plural, b.plural));
    if (flags.output === 'name')
      return host.out(types.map((type) => `${inGroup(type.plural, type.apiVersion)}\n`).join(''));
    const isWide = flags.output === 'wide';
    const rows = types.map((type) => [
      type.plural,
      type.shortNames.join(','),
      type.apiVersion,
      `${type.namespaced}`,
      type.kind,
      ...(isWide ? [verbsOf(type).join(','), categoriesOf(type).join(',')] : []),
    ]);
    const headers = [
      'NAME',
      'SHORTNAMES',
      'APIVERSION',
      'NAMESPACED',
      'KIND',
      ...(isWide ? ['VERBS', 'CATEGORIES'] : []),
    ];
    host.out(formatRows(flags['no-headers'] ? rows : [headers, ...rows]));
  },
});
