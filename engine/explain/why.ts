import { formatTime } from '../api/time.ts';
import { notFound } from '../apiserver/errors.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { KubectlError } from '../kubectl/errors.ts';
import { parseArguments } from '../kubectl/flags.ts';
import type { Program } from '../kubectl/host.ts';
import { currentNamespace } from '../kubectl/kubeconfig.ts';
import { failingLikeKubectl } from '../kubectl/program.ts';
import { causesOf } from './causes/index.ts';
import { causesJson, causesText } from './causes/text.ts';
import { parseWorkload } from './causes/workload.ts';
import { explain } from './index.ts';
import { explanationText, noteText } from './text.ts';

const USAGE = `Usage: why (POD | TYPE/NAME) [-n NAMESPACE] [-o json]

Explains a pod's latest scheduling attempt: each node's verdict and scores.
For a Pending pod it adds every rule that each node fails, with the [chapter/] that teaches it,
and fixes that were tried on a copy of the cluster.
For a pod that was evicted, is gone or was never created, it gives the chain of causes.
For a workload, as in deploy/web, it says why pods are missing.
This command belongs to Schedlab. A real cluster does not have it.
`;

const FLAGS = {
  namespace: { type: 'string', short: 'n', help: 'The namespace of the pod.' },
  output: { type: 'string', short: 'o', help: 'Print json.' },
  help: { type: 'boolean', short: 'h', help: 'Show this help.' },
} as const;

const isType = (word: string): boolean => /^(po|pods?)$/.test(word) || parseWorkload(`${word}/`).kinds.length > 0;

async function report(argv: readonly string[], cluster: Cluster): Promise<string> {
  const { flags, args } = parseArguments(argv, FLAGS);
  if (flags.help) return USAGE;
  const words = args.length === 2 && isType(args[0] ?? '') ? [args.join('/')] : args;
  const name = words[0]?.replace(/^(po|pods?)\//, '');
  if (!name || words.length > 1) throw new KubectlError(`name one pod\n${USAGE.trimEnd()}`);
  if (flags.output !== '' && flags.output !== 'json') throw new KubectlError('the only output format is json');
  const namespace = flags.namespace || currentNamespace(cluster);
  const pod = cluster.store.get('Pod', name, namespace);
  if (!pod) {
    const causes = causesOf(cluster, namespace, name);
    if (!causes) {
      const kind = name.includes('/') ? parseWorkload(name).kinds[0] : 'Pod';
      if (!kind) throw new KubectlError(`name a pod or a workload\n${USAGE.trimEnd()}`);
      throw notFound(kind, parseWorkload(name).name);
    }
    if (flags.output === '') return causesText(causes);
    const subject = causes.kind === 'Pod' ? { pod: causes.key } : { workload: causes.key, kind: causes.kind };
    return `${JSON.stringify({ ...subject, ...causesJson(causes), nodes: [], fixes: [], advice: [] }, undefined, 2)}\n`;
  }
  const explanation = await explain(cluster, pod);
  const { causes } = explanation;
  if (flags.output === '') return `${causes ? `${causesText(causes)}\n` : ''}${explanationText(explanation)}`;
  const { decision, diagnosis, fixes, advice } = explanation;
  const attempt = decision ? { ...decision, at: formatTime(decision.at) } : { nodes: [], note: noteText(explanation) };
  return `${JSON.stringify({ pod: explanation.pod, ...(causes && causesJson(causes)), ...attempt, diagnosis, fixes, advice }, undefined, 2)}\n`;
}

export const why: Program = failingLikeKubectl(async (argv, host) => {
  host.out(await report(argv, host.cluster));
  return 0;
});
