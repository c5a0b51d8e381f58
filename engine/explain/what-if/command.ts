import { KubectlError } from '../../kubectl/errors.ts';
import { parseArguments } from '../../kubectl/flags.ts';
import type { Host, Program } from '../../kubectl/host.ts';
import { currentNamespace } from '../../kubectl/kubeconfig.ts';
import { failingLikeKubectl } from '../../kubectl/program.ts';
import { describeWhatIf } from './describe.ts';
import { english } from './english.ts';
import { type Question, whatIf } from './index.ts';

const USAGE = `Usage: what-if drain NODE
       what-if lose-zone ZONE
       what-if scale TYPE/NAME --replicas=COUNT [-n NAMESPACE]

Plays a change on a copy of the cluster, and says what moves, what stays Pending and what is in the way.
With -o json, it lists every pod. This command belongs to Schedlab. A real cluster does not have it.`;

const FLAGS = {
  namespace: { type: 'string', short: 'n', help: 'The namespace of the workload.' },
  replicas: { type: 'int', default: -1, help: 'The number to scale to.' },
  output: { type: 'string', short: 'o', help: 'Print json.' },
  help: { type: 'boolean', short: 'h', help: 'Show this help.' },
} as const;

const MAX_LINES = 20;

function questionOf([verb, ...words]: readonly string[], namespace: string, to: number): Question {
  const [name] = words;
  if (name && verb === 'scale' && words.length <= 2 && to >= 0) return { scale: words.join('/'), namespace, to };
  if (name && words.length === 1 && to === -1) {
    if (verb === 'drain') return { drain: name.replace(/^(no|nodes?)\//, '') };
    if (verb === 'lose-zone') return { loseZone: name };
  }
  throw new KubectlError(`ask one of these questions\n${USAGE}`);
}

async function report(argv: readonly string[], { cluster }: Host): Promise<string> {
  const { flags, args } = parseArguments(argv, FLAGS);
  if (flags.help) return USAGE;
  if (flags.output !== '' && flags.output !== 'json') throw new KubectlError('the only output format is json');
  const answer = await whatIf(cluster, questionOf(args, flags.namespace || currentNamespace(cluster), flags.replicas));
  const { question, summary, sections, notes } = describeWhatIf(answer, english);
  if (answer.problem) throw new KubectlError(summary);
  if (flags.output === 'json') return JSON.stringify({ summary, ...answer }, undefined, 2);
  const paragraphs = sections.map(({ title, lines }) => {
    const rest = lines.length > MAX_LINES ? [`... and ${lines.length - MAX_LINES} more, which -o json lists`] : [];
    return [`${title}:`, ...lines.slice(0, MAX_LINES), ...rest].join('\n  ');
  });
  return [`${question} ${summary}`, ...paragraphs, notes.join('\n')].join('\n\n');
}

export const whatIfCommand: Program = failingLikeKubectl(async (argv, host) => {
  host.out(`${await report(argv, host)}\n`);
  return 0;
});
