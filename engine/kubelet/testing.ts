import { SECOND } from '../api/time.ts';
import type { ContainerStatus, Draft, Node, Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { USAGE_ANNOTATION } from './load.ts';

type Spec = NonNullable<Draft<'Pod'>['spec']>;

/** Shorthands for the kubelet's tests. Pods are in `default` and bound to node01, unless their spec says otherwise. */
export function driver({ sim, api, store }: Context) {
  const pod = (name: string): Pod | undefined => store.get('Pod', name, 'default');
  const annotate = (object: Pod | Node | undefined, name: string, text: string): void => {
    if (!object) throw new Error('nothing to annotate');
    const annotations = { ...object.metadata.annotations, [name]: text };
    api.update({ ...object, metadata: { ...object.metadata, annotations } });
    sim.settle();
  };
  return {
    pod,
    annotate,
    use: (name: string, usage: string): void => annotate(pod(name), USAGE_ANNOTATION, usage),
    container: (name: string): ContainerStatus | undefined => pod(name)?.status.containerStatuses?.[0],
    sleep: (seconds: number): void => sim.advance(seconds * SECOND),
    run: (name: string, container: NonNullable<Spec['containers']>[number] = {}, spec: Spec = {}): Pod =>
      api.create({
        kind: 'Pod',
        metadata: { name, namespace: 'default' },
        spec: { nodeName: 'node01', containers: [{ name: 'main', image: 'nginx:1.27', ...container }], ...spec },
      }),
    events: (name: string): string[] =>
      [...store.all('Event').values()]
        .filter(({ involvedObject, source }) => involvedObject.name === name && source.component === 'kubelet')
        .map(({ reason, message }) => `${reason}: ${message}`),
  };
}

export function shell(script: string): { image: string; command: string[] } {
  return { image: 'busybox:1.36', command: ['sh', '-c', script] };
}
