import type { Command, ResourceName, Tone } from '../kit/index.ts';
import type { MeasuredPod } from './inspect.ts';

export const NODE = 'node01';
/** The scenario's pod. */
export const FIRST = 'web';
/** The pods that the reader can add. With all of them, and `web` busy, the node still has memory to spare. */
export const TONES = new Map<string, Tone>([
  [FIRST, 'accent'],
  ['api', 'blue'],
  ['db', 'purple'],
  ['cache', 'amber'],
  ['queue', 'green'],
]);

export type Field = 'requests' | 'limits';
/** The next pod's resources, as quantities. An empty one is left out. */
export type Draft = Record<Field, Record<ResourceName, string>>;

export const FIRST_DRAFT: Draft = { requests: { cpu: '', memory: '1G' }, limits: { cpu: '', memory: '2G' } };
export const CHOICES: Record<Field, Record<ResourceName, readonly string[]>> = {
  requests: { cpu: ['', '250m', '500m', '1'], memory: ['', '500M', '1G', '2G'] },
  limits: { cpu: ['', '500m', '1', '4'], memory: ['', '1G', '2G', '4G'] },
};

const USAGE = 'schedlab.dev/usage';
const IDLE = 'cpu=100m,memory=300M';
const NEWCOMER = 'cpu=50m,memory=150M';
export const BUSY_CPU = 1500;
const BUSY_MEMORY = 1800e6;
const BUSY = `cpu=${BUSY_CPU}m,memory=${BUSY_MEMORY / 1e6}M`;

/** A pod made again with a smaller limit would be killed for it, which this widget does not show. */
export function canBeBusy(pod: MeasuredPod | undefined): boolean {
  return pod?.node !== undefined && (pod.limits.memory || Infinity) >= BUSY_MEMORY;
}

export function setBusy(isBusy: boolean): Command {
  return `kubectl annotate pod ${FIRST} --overwrite ${USAGE}=${isBusy ? BUSY : IDLE}`;
}

export function createPod(name: string, draft: Draft): Command {
  const flow = (field: Field): string =>
    Object.entries(draft[field])
      .flatMap(([resource, amount]) => (amount ? `${resource}: ${amount}` : []))
      .join(', ');
  // The spec comes first, because the frame shows only a few lines without scrolling.
  const stdin = `spec:
  containers:
  - resources: {requests: {${flow('requests')}}, limits: {${flow('limits')}}}
    name: app
    image: nginx
metadata:
  name: ${name}
  annotations: {${USAGE}: "${NEWCOMER}"}
kind: Pod
apiVersion: v1
`;
  return { args: 'kubectl create -f -', stdin };
}
