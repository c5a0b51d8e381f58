// Finds where the simulation of a dump may part from the real cluster.
import { isConditionTrue } from '../api/conditions.ts';
import { controllerOf, keyOf, objectKey } from '../api/objects.ts';
import { isActive, isMirrorPod, isReady, isTerminal } from '../api/pods.ts';
import { parseTime } from '../api/time.ts';
import type { KubeObject, Node, Pod } from '../api/types/index.ts';
import { KUBERNETES_VERSION } from '../api/well-known.ts';
import { unsimulatedNeeds } from '../apiserver/kinds/warnings.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Dump } from './dump.ts';
import { ofKind } from './objects.ts';
import type { Gap, Topic } from './report.ts';

export interface Findings {
  readonly dump: Dump;
  readonly objects: readonly KubeObject[];
  readonly unknownFields: ReadonlyMap<string, readonly KubeObject[]>;
  readonly inferred: readonly string[];
  readonly guessed: readonly string[];
  readonly heldWorkloads: ReadonlySet<string>;
}

const PRESSURES = ['MemoryPressure', 'DiskPressure', 'PIDPressure'];

const minorOf = (version: string): string | undefined => /^v\d+\.\d+/.exec(version)?.[0];

function ownerOf(pod: Pod): string {
  const owner = controllerOf(pod);
  return owner ? `${owner.kind} ${objectKey(pod.metadata.namespace, owner.name)}` : '';
}

export function findGaps({ store, scheduler }: Cluster, findings: Findings): Gap[] {
  const { dump, objects, unknownFields, inferred, guessed, heldWorkloads } = findings;
  const [nodes, allPods] = [ofKind(objects, 'Node'), ofKind(objects, 'Pod')];
  const pods = allPods.filter((pod) => !isTerminal(pod));
  const uids = new Set(objects.map(({ metadata }) => metadata.uid));
  const gap = (topic: Topic, subjects: Iterable<string>, concerned: readonly Pod[] = []): Gap => ({
    topic,
    subjects: [...new Set(subjects)],
    pods: [...new Set(concerned.map(keyOf))],
  });
  const ofPods = (topic: Topic, test: (pod: Pod) => unknown, subjectOf?: (pod: Pod) => string): Gap => {
    const found = pods.filter(test);
    return gap(topic, subjectOf ? found.map(subjectOf) : [], found);
  };
  const ofNodes = (topic: Topic, test: (node: Node) => boolean): Gap => {
    const names = nodes.filter(test).map(keyOf);
    return gap(
      topic,
      names,
      names.flatMap((name) => store.podsOnNode(name)),
    );
  };
  const nodeOf = (pod: Pod): Node | undefined => store.get('Node', pod.spec.nodeName ?? '');
  const isHeard = (pod: Pod): boolean => {
    const node = nodeOf(pod);
    return node !== undefined && isConditionTrue(node, 'Ready');
  };
  const isOverdue = ({ metadata: { deletionTimestamp: end } }: Pod): boolean =>
    Boolean(end && parseTime(end) <= dump.at);
  const isOrphan = (pod: Pod): boolean =>
    !isMirrorPod(pod) && ownerOf(pod) !== '' && !uids.has(controllerOf(pod)?.uid ?? '');
  const versions = nodes.flatMap(({ status }) => minorOf(status.nodeInfo?.kubeletVersion ?? '') ?? []);
  return [
    gap(
      'heldWorkloads',
      heldWorkloads,
      pods.filter((pod) => heldWorkloads.has(ownerOf(pod))),
    ),
    ofPods('volumes', ({ spec }) => unsimulatedNeeds(spec).length > 0),
    ofPods(
      'schedulers',
      ({ spec }) => !scheduler.profileFor(spec.schedulerName),
      ({ spec }) => spec.schedulerName,
    ),
    ofPods('missingOwners', isOrphan, ownerOf),
    ofPods(
      'missingNodes',
      (pod) => pod.spec.nodeName && !nodeOf(pod),
      ({ spec }) => spec.nodeName ?? '',
    ),
    ofNodes('silentNodes', (node) => !isConditionTrue(node, 'Ready')),
    ofNodes('pressure', (node) => PRESSURES.some((type) => isConditionTrue(node, type))),
    ofPods('unready', (pod) => isActive(pod) && !isReady(pod) && isHeard(pod)),
    ofPods('stuck', (pod) => isOverdue(pod) && isHeard(pod)),
    ofPods('jobs', (pod) => controllerOf(pod)?.kind === 'Job'),
    ofPods('mirrors', isMirrorPod),
    gap('inferred', inferred),
    gap('unknownPriority', guessed),
    gap(
      'version',
      versions.filter((version) => version !== minorOf(KUBERNETES_VERSION)),
    ),
    gap('unknownFields', unknownFields.keys(), ofKind([...unknownFields.values()].flat(), 'Pod')),
    gap(
      'otherKinds',
      Object.entries(dump.otherKinds ?? {}).map(([kind, count]) => `${kind} (${count})`),
    ),
    gap('otherLines', dump.otherLines ?? []),
  ].filter(({ subjects, pods: concerned }) => subjects.length + concerned.length > 0);
}
