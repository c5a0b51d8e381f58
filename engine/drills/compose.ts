// Which faults a drill has, and which it only seems to have.
import type { Dice } from './dice.ts';
import { drainFaults } from './faults/drains.ts';
import { labelFaults } from './faults/labels.ts';
import { neighbourFaults } from './faults/neighbours.ts';
import { nodeFaults } from './faults/nodes.ts';
import { resourceFaults } from './faults/resources.ts';
import { schedulerFaults } from './faults/schedulers.ts';
import { staticPodFaults } from './faults/static-pods.ts';
import { templateFaults } from './faults/templates.ts';
import type { DrillRequest } from './id.ts';
import { type Fault, Incident, type WorkloadKind } from './incident.ts';
import type { Cause } from './types.ts';
import { isReadBy } from './world.ts';

const FAULTS = [
  schedulerFaults,
  labelFaults,
  nodeFaults,
  resourceFaults,
  templateFaults,
  neighbourFaults,
  staticPodFaults,
  drainFaults,
].flat();

const shareSlot = (a: Fault, b: Fault): boolean => a === b || !!a.slots?.some((slot) => b.slots?.includes(slot));
const hides = (a: Fault, b: Fault): boolean => a.scheduling === 'bypass' && b.scheduling !== 'outside';

/** One of the topic's own, and one more for each level above the first, from the chapters so far. */
function chooseFaults({ topic, level }: DrillRequest, dice: Dice): { faults: Fault[]; kind: WorkloadKind } {
  const lead = dice.pick(FAULTS.filter(({ topics }) => topics.includes(topic) || topic === 'troubleshooting'));
  const kind = lead.kind ?? (topic === 'daemonsets' ? 'DaemonSet' : 'Deployment');
  const faults = [lead];
  for (const next of dice.shuffle(FAULTS)) {
    const clashes = faults.some((each) => shareSlot(each, next) || hides(each, next) || hides(next, each));
    if (faults.length < level && !clashes && (next.kind ?? kind) === kind && isReadBy(topic, next.topics[0]))
      faults.push(next);
  }
  return { kind, faults: faults.sort((a, b) => Number(!!a.isRepairedLast) - Number(!!b.isRepairedLast)) };
}

/** The faults that could be suspected: the topic's own first, then those of the chapters so far. */
function suspects({ topic }: DrillRequest, faults: readonly Fault[], dice: Dice): Fault[] {
  const distance = ({ topics }: Fault): number => (topics.includes(topic) ? 0 : isReadBy(topic, topics[0]) ? 1 : 2);
  const isKin = (fault: Fault): number => Number(faults.some(({ topics }) => topics[0] === fault.topics[0]));
  return dice
    .shuffle(
      FAULTS.filter(
        (fault) => !faults.includes(fault) && (!fault.goal || faults.some(({ goal }) => goal === fault.goal)),
      ),
    )
    .sort((a, b) => distance(a) - distance(b) || isKin(b) - isKin(a));
}

export function compose(request: DrillRequest, dice: Dice) {
  const { faults, kind } = chooseFaults(request, dice);
  const world = new Incident(dice, request.level, kind);
  const { app, pool } = world;
  const draw = (fault: Fault) => {
    const { look, repair, params, ...actions } = fault.draw(world);
    const cause: Cause = { id: fault.id, key: fault.id, params: { app, pool, ...params }, look, repair };
    return { cause, ...actions };
  };
  world.structure.push(kind);
  const causes = faults.map((fault) => {
    const { cause, inject, demand } = draw(fault);
    world.structure.push(fault.id);
    inject();
    if (request.kind === 'fix') demand?.();
    return cause;
  });

  // A decoy is a wrong option of `find`. Where it can, it leaves a red herring in the cluster too.
  const staged = [...faults];
  const decoys = suspects(request, faults, dice)
    .slice(0, request.kind === 'find' ? 4 : 2 * (request.level - 1))
    .flatMap((fault) => {
      const { cause, feign } = draw(fault);
      if (
        feign &&
        isReadBy(request.topic, fault.topics[0]) &&
        !staged.some((each) => shareSlot(each, fault) || hides(each, fault))
      ) {
        feign();
        staged.push(fault);
        world.structure.push(`not-${fault.id}`);
      }
      return fault.isArguable?.(world) ? [] : cause;
    });
  return {
    ...world.finish(faults.every(({ goal }) => goal)),
    causes,
    decoys,
    chapters: [...new Set(faults.map(({ topics }) => (topics.includes(request.topic) ? request.topic : topics[0])))],
    structure: world.structure.join(' '),
    needsKubelet: world.needsKubelet,
    overview: `kubectl get ${world.target}\nkubectl get pods -o wide`,
  };
}
