import type { NodeVerdict } from '../scheduler/decision.ts';
import type { Answer } from './harness.ts';
import type { NodeInput, PodInput } from './inputs.ts';
import type { Judgement } from './judgement.ts';
import type { Sandbox } from './sandbox.ts';

function verdictOn(name: string, score: unknown, rule: Answer['rule']): NodeVerdict {
  if (typeof score !== 'number') return { name, rejectedBy: 'filter', reasons: ['node(s) were rejected by filter'] };
  return { name, scores: rule === 'score' ? { score } : {}, total: score };
}

/** Asks a reader's code about one pod. Only names in `workers` can come out, whatever the code has tampered with. */
export function judgeByCode(
  sandbox: Sandbox,
  code: string,
  { pod, workers, seed }: { pod: PodInput; workers: readonly NodeInput[]; seed: number },
): Judgement {
  const run = sandbox.run(code, JSON.stringify([pod, workers]), seed);
  const logs = run.logs.length > 0 ? run.logs : undefined;
  if ('fault' in run) return { nodes: [], best: [], logs, fault: run.fault };
  const { rule, picked, scores } = run.answer;
  const names = workers.map(({ name }) => name);
  if (rule === 'pick') {
    const nodes = names.map((name) => ({ name, scores: {}, total: 0 }));
    return { rule, nodes, best: names.filter((name) => name === picked), logs };
  }
  const nodes = names.map((name, at) => verdictOn(name, scores?.[at], rule));
  const highest = Math.max(...nodes.flatMap((node) => ('total' in node ? node.total : [])));
  return {
    rule,
    nodes,
    best: nodes.flatMap((node) => ('total' in node && node.total === highest ? node.name : [])),
    logs,
  };
}
