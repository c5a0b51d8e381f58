import { SECOND } from '../../api/time.ts';
import { named } from '../../apiserver/departures/causes.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { LimitError } from '../../sim/simulation.ts';
import { refusedLinks } from '../causes/workload.ts';
import { drain, loseZone, type Played, scale } from './plays.ts';
import { Tracker } from './tracker.ts';
import type { Block, Question, WhatIf } from './types.ts';

export type { Question, WhatIf };

const CONTROL_PLANE = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
const NOTHING = {
  moves: [],
  added: [],
  pending: [],
  lost: [],
  removed: [],
  stranded: [],
  preempted: [],
  blocks: [],
  ties: 0,
  seconds: 0,
};

async function play(fork: Cluster, question: Question): Promise<Played> {
  if (!fork.api.isUp) return { problem: { type: 'apiDown' } };
  try {
    if ('drain' in question) return await drain(fork, question.drain);
    if ('loseZone' in question) return loseZone(fork, question.loseZone);
    return await scale(fork, question.scale, question.namespace, question.to);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { problem: { type: 'failed', message: error.message } };
  }
}

/** The controllers that are refused pods on the fork, but for those that the question has not touched. */
function refusals(cluster: Cluster, fork: Cluster): Block[] {
  const kinds = ['ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'] as const;
  return kinds.flatMap((kind) =>
    [...fork.store.all(kind)].flatMap(([key, owner]) => {
      if (cluster.store.all(kind).get(key) === owner) return [];
      const links = refusedLinks(fork, owner.metadata.namespace ?? '', named(owner));
      return links.flatMap((link) =>
        link.type === 'refused' ? { type: link.type, owner: `${kind} ${key}`, message: link.message } : [],
      );
    }),
  );
}

/** Plays a question on a fork, and leaves the cluster as it is. */
export async function whatIf(cluster: Cluster, question: Question): Promise<WhatIf> {
  const fork = cluster.fork();
  const start = fork.sim.now;
  await fork.customSchedulers.load();
  const tracker = new Tracker(fork);
  const { problem, blocks = [], lostNodes } = await play(fork, question);
  if (problem) return { question, problem, ...NOTHING };
  const programs = CONTROL_PLANE.filter((program) => !fork.sim.processes.areRunning([program]));
  const down: Block[] = programs.length > 0 ? [{ type: 'controlPlaneDown', programs }] : [];
  return {
    question,
    ...tracker.outcome(new Set(lostNodes)),
    blocks: [...down, ...blocks, ...refusals(cluster, fork)],
    ties: tracker.ties,
    seconds: Math.round((tracker.lastChangeAt - start) / SECOND),
  };
}
