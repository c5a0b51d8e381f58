import { lookup } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { defineCommand } from '../command.ts';
import { OUTPUT_FLAGS } from '../common-flags.ts';
import { KubectlError, notSimulated, usageError } from '../errors.ts';
import { ADMIN, kubeconfigDocument, readKubeconfig, sortedContexts, writeKubeconfig } from '../kubeconfig.ts';
import { dataFormatter } from '../output.ts';
import { formatRows } from '../printers/tabwriter.ts';

const currentContext = defineCommand({
  name: 'current-context',
  summary: 'Print the name of the context in use.',
  offline: true,
  run: ({ host, cluster }) => host.out(`${readKubeconfig(cluster).current}\n`),
});

const getContexts = defineCommand({
  name: 'get-contexts',
  summary: 'List the contexts, with the namespace of each.',
  usage: '[NAME...]',
  offline: true,
  flags: {
    output: { type: 'string', short: 'o', help: 'Print only the names, with -o name.' },
    'no-headers': { type: 'boolean', help: 'Leave out the row of headers.' },
  },
  run({ host, cluster, flags, args, fail }) {
    if (flags.output !== '' && flags.output !== 'name') {
      throw new KubectlError(
        `--output ${flags.output} is not available in kubectl config get-contexts; resetting to default output format`,
      );
    }
    const config = readKubeconfig(cluster);
    for (const name of args) if (!lookup(config.contexts, name)) fail(new KubectlError(`context ${name} not found`));
    const chosen = sortedContexts(config).filter(([name]) => args.length === 0 || args.includes(name));
    if (flags.output === 'name') return host.out(formatRows(chosen.map(([name]) => [name])));
    const rows = chosen.map(([name, each]) => [
      name === config.current ? '*' : ' ',
      name,
      each.cluster,
      each.user,
      each.namespace ?? '',
    ]);
    host.out(
      formatRows(flags['no-headers'] ? rows : [['CURRENT', 'NAME', 'CLUSTER', 'AUTHINFO', 'NAMESPACE'], ...rows]),
    );
  },
});

const setContext = defineCommand({
  name: 'set-context',
  summary: "Set a context's namespace, or add a context.",
  usage: '(NAME | --current) [--namespace=NAMESPACE]',
  offline: true,
  flags: {
    namespace: { type: 'string', help: 'The namespace that commands work in. There is no -n here.' },
    current: { type: 'boolean', help: 'Change the context in use.' },
    cluster: { type: 'string', help: `The context's cluster. The only one is "${ADMIN.cluster}".` },
    user: { type: 'string', help: `The context's user. The only one is "${ADMIN.user}".` },
  },
  run(call) {
    const { host, cluster, flags, args, given } = call;
    if (args.length > 1) throw new KubectlError(`Unexpected args: [${args.join(' ')}]`);
    if (args[0] && flags.current) throw new KubectlError('you cannot specify both a context name and --current');
    const config = readKubeconfig(cluster);
    const name = flags.current ? config.current : args[0];
    if (!name) throw new KubectlError('you must specify a non-empty context name or --current');
    const old = lookup(config.contexts, name);
    if ((flags.cluster || old?.cluster) !== ADMIN.cluster || (flags.user || old?.user) !== ADMIN.user) {
      throw notSimulated(`a context without --cluster=${ADMIN.cluster} and --user=${ADMIN.user}`);
    }
    const context = { ...ADMIN, namespace: given.has('namespace') ? flags.namespace || undefined : old?.namespace };
    writeKubeconfig(cluster, { ...config, contexts: { ...config.contexts, [name]: context } });
    host.out(`Context ${quote(name)} ${old ? 'modified' : 'created'}.\n`);
  },
});

const useContext = defineCommand({
  name: 'use-context',
  aliases: ['use'],
  summary: 'Switch to another context.',
  usage: 'NAME',
  offline: true,
  run(call) {
    const [name, ...extra] = call.args;
    if (name === undefined || extra.length > 0) throw new KubectlError(`Unexpected args: [${call.args.join(' ')}]`);
    const config = readKubeconfig(call.cluster);
    if (!lookup(config.contexts, name)) throw new KubectlError(`no context exists with the name: ${quote(name)}`);
    writeKubeconfig(call.cluster, { ...config, current: name });
    call.host.out(`Switched to context ${quote(name)}.\n`);
  },
});

const view = defineCommand({
  name: 'view',
  summary: 'Print the kubeconfig.',
  offline: true,
  flags: {
    ...OUTPUT_FLAGS,
    output: { ...OUTPUT_FLAGS.output, default: 'yaml', help: 'Print as yaml, json or jsonpath=TEMPLATE.' },
    minify: { type: 'boolean', help: 'Leave out the contexts that are not in use.' },
  },
  async run(call) {
    if (call.args.length > 0) throw usageError(call, `unexpected arguments: [${call.args.join(' ')}]`);
    if (call.flags.output === 'name') return call.host.out('config/<unknown>\n');
    const config = readKubeconfig(call.cluster);
    const print = await dataFormatter(call);
    call.host.out(print(kubeconfigDocument(config, call.flags.minify)));
  },
});

export const config = defineCommand({
  name: 'config',
  summary: 'Read the kubeconfig, and choose the namespace that commands work in.',
  subcommands: [currentContext, getContexts, setContext, useContext, view],
});
