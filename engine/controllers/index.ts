import type { Context } from '../apiserver/context.ts';
import { indexChildren } from './common/context.ts';
import { DaemonSetController } from './daemon-set/index.ts';
import { DeploymentController } from './deployment/index.ts';
import { DisruptionController } from './disruption/index.ts';
import { EndpointsController } from './endpoints/index.ts';
import { GarbageCollector } from './garbage-collector.ts';
import { JobController } from './job/index.ts';
import { startNamespaceController } from './namespace.ts';
import { startNamespaceDefaults } from './namespace-defaults.ts';
import { startNodeLifecycle } from './node-lifecycle/index.ts';
import { startPodGc } from './pod-gc.ts';
import { ReplicaSetController } from './replica-set/index.ts';
import { ResourceQuotaController } from './resource-quota/index.ts';
import { StatefulSetController } from './stateful-set/index.ts';
import { startTaintEviction } from './taint-eviction.ts';
import { startUnsimulatedNeeds } from './unsimulated-needs.ts';

/** Starts what kube-controller-manager runs. */
export function startControllers(context: Context): void {
  const workloads = { ...context, pods: indexChildren(context.store, 'Pod') };
  new ReplicaSetController(workloads);
  new DeploymentController(workloads);
  new DaemonSetController(workloads);
  new StatefulSetController(workloads);
  new JobController(workloads);
  new DisruptionController(context);
  new EndpointsController(context);
  new GarbageCollector(context);
  new ResourceQuotaController(context);
  startNodeLifecycle(context);
  startTaintEviction(context);
  startPodGc(context);
  startNamespaceController(context);
  startNamespaceDefaults(context);
  startUnsimulatedNeeds(context);
}
