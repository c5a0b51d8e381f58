// The words for an import's report and its refusals. A page can swap the table.
import { DUMP_COMMAND, type Problem } from './dump.ts';
import type { PendingPod, Topic } from './report.ts';

type ProblemWords = { [C in Problem['cause']]: (problem: Problem & { cause: C }) => string };

const problems: ProblemWords = {
  empty: () => 'There are no objects in it.',
  notObjects: () => `This is not kubectl's YAML or JSON. A table or a description will not do. Use: ${DUMP_COMMAND}`,
  truncated: () => 'The text is cut off: its start or its end is missing. Save the output to a file, and import that.',
  tooLarge: ({ megabytes }) => `It is larger than the limit of ${megabytes} MB. Dump fewer kinds or namespaces.`,
  tooMany: ({ kind, count, limit }) => `It has ${count} objects of kind ${kind}, and the limit is ${limit}.`,
  kubectlError: ({ detail }) => `It holds an error from kubectl, and no objects: ${detail}`,
  syntax: ({ line, detail }) =>
    line ? `It cannot be read at line ${line}: ${detail}` : `It cannot be read: ${detail}`,
  damage: ({ line, detail }) => `Line ${line} has ${detail}.`,
  badObject: ({ object, detail }) => `${object} cannot be read: ${detail}`,
  incomplete: ({ object, field }) => `${object} has no ${field}. Was the text cut off or edited?`,
  otherKinds: ({ kinds }) => `It holds only kinds that are not imported: ${kinds.join(', ')}.`,
  manifest: () => 'This is a manifest to apply, and not the state of a cluster.',
  fragment: () => "This is a part of a pod's spec. It needs a Pod around it before it can be applied.",
};

const gaps: Record<Topic, { what: string; affects: string }> = {
  heldWorkloads: {
    what: 'These workloads do not have the pods that they ask for in the dump, and none was added or removed.',
    affects:
      'Missing pods take no room, and do not show in a drain. A workload catches up once it, one of its pods, or a node of a DaemonSet changes.',
  },
  volumes: {
    what: 'Volumes and device claims are not simulated.',
    affects: 'These pods may fit fewer nodes than is shown, for example only those in the zone of their disk.',
  },
  schedulers: {
    what: 'These schedulers do not run here.',
    affects: 'Their Pending pods get no diagnosis, and a replacement for one of their pods stays Pending.',
  },
  missingOwners: {
    what: 'The owners of these pods are not in the dump. The pods are kept.',
    affects:
      'Nothing replaces one that is deleted or evicted, and a budget that counts by its owner may block a drain.',
  },
  missingNodes: {
    what: 'Pods run on nodes that are not in the dump. The pods are kept.',
    affects: 'Those nodes are missing from every diagnosis, and their pods from spreading and affinity.',
  },
  silentNodes: {
    what: 'These nodes are not Ready, and stay so until you start their kubelets.',
    affects: "Their pods' countdowns go on from the latest time in the dump, which may be minutes before it was taken.",
  },
  pressure: {
    what: 'These nodes are under pressure, which stays as it is.',
    affects: 'Their real kubelets may evict pods, and here they do not.',
  },
  unready: {
    what: 'These pods are not Ready, and stay as they are, since no container runs here.',
    affects:
      'Rollouts and budgets keep waiting for them. A replacement becomes Ready, though the real one may fail again.',
  },
  stuck: {
    what: 'These pods are Terminating past their grace period, and stay so.',
    affects: 'They keep their room on their nodes.',
  },
  jobs: {
    what: "These Jobs' pods never finish here.",
    affects: 'The room that they would give up stays taken.',
  },
  mirrors: {
    what: "Static pods are kept without their files. The simulator's own control plane runs, with default settings.",
    affects: 'Your scheduler profiles, admission webhooks and autoscalers are in no answer.',
  },
  inferred: {
    what: 'These objects are not in the dump, and were worked out from those that name them.',
    affects:
      "Rules that select namespaces by label, a default priority class and a runtime class's placement rules are missed.",
  },
  unknownPriority: {
    what: 'No pod shows the value of these priority classes, so it is 0.',
    affects: 'New pods of these classes may preempt, or be preempted, wrongly.',
  },
  version: {
    what: 'Nodes run another version of Kubernetes than the one that is simulated.',
    affects: "The scheduler's wording, and now and then its choice, can differ.",
  },
  unknownFields: {
    what: 'These fields are not in the simulated version, and were dropped.',
    affects: 'Whatever they do to placement is in no answer.',
  },
  otherKinds: {
    what: 'Objects of these kinds were not imported.',
    affects: 'Whatever they do to pods, such as scaling them or tying them to a zone, is in no answer.',
  },
  otherLines: {
    what: 'These lines are not YAML or JSON, and were skipped.',
    affects: 'If one is an error from kubectl, the dump may lack objects.',
  },
};

const verdicts: Record<PendingPod['verdict'], string> = {
  same: 'Pending for the same reasons as on the real cluster.',
  differs: 'Pending here too, but the real scheduler said something else.',
  placeable:
    'The simulator would place it, and the real cluster had not. It stays Pending until it is changed or replaced.',
  untried: 'Not tried: it has a scheduling gate, or its scheduler does not run here.',
};

export const english = {
  problems,
  gaps,
  verdicts,
  imported: (counts: string, time: string) => `Imported ${counts}. The clock starts at ${time}.`,
  always: 'No container runs here: a new pod is Ready at once, and the usage that is shown is not your real usage.',
  pendingHeading: 'Pending pods',
  gapsHeading: 'What is not simulated',
  recorded: (message: string) => `Real: ${message}`,
  ours: (message: string) => `Here: ${message}`,
  pods: (names: string) => `Pods: ${names}`,
  andMore: (names: string, count: number) => `${names} and ${count} more`,
};

export type ImportWords = typeof english;
