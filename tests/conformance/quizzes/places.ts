import { sameValue } from '#engine/api/objects.ts';
import { isActive } from '#engine/api/pods.ts';
import type { Pod } from '#engine/api/types/index.ts';
import { placeOf } from '#engine/exercise/placement.ts';
import { type Request, until } from '../real/control-plane.ts';

const PODS = '/api/v1/namespaces/default/pods';
/** A tie of two shows only one of its nodes once in 2,048 recordings. */
const SAMPLES = 12;

async function list(request: Request, path: string): Promise<Pod[]> {
  return (await request<{ items: Pod[] }>('GET', path)).items;
}

export async function placesOf(request: Request, selector: string): Promise<string[]> {
  const pods = await list(request, `${PODS}?labelSelector=${encodeURIComponent(selector)}`);
  return pods.filter(isActive).map(placeOf).sort();
}

/** A node name that came with the pod has a field manager. One that came from a binding has none. */
function wasScheduled(pod: Pod): boolean {
  return pod.spec.nodeName !== undefined && !JSON.stringify(pod.metadata).includes('"f:nodeName"');
}

async function scheduleAgain(request: Request, { metadata, spec }: Pod): Promise<string> {
  const { name, labels, annotations } = metadata;
  await request('DELETE', `${PODS}/${name}`, { gracePeriodSeconds: 0 });
  await request('POST', PODS, { metadata: { name, labels, annotations }, spec: { ...spec, nodeName: undefined } });
  let pod: Pod | undefined;
  await until(`the scheduler to try ${name}`, async () => {
    pod = await request<Pod>('GET', `${PODS}/${name}`);
    return pod.status.conditions?.some(({ type }) => type === 'PodScheduled');
  });
  return placeOf(pod);
}

/**
 * The pod's place. If the last command added this pod and no other came or went, then deleting it
 * puts the scheduler back where it was, so its ties can be made to fall again and again.
 */
export async function samplePlaces(request: Request, name: string, earlierPods?: readonly string[]): Promise<string[]> {
  const pods = await list(request, '/api/v1/pods');
  const pod = pods.find(({ metadata }) => metadata.namespace === 'default' && metadata.name === name);
  const others = pods.filter((each) => each !== pod).map(({ metadata }) => metadata.uid);
  const places = [placeOf(pod)];
  if (pod && isActive(pod) && wasScheduled(pod) && sameValue(others, earlierPods)) {
    while (places.length < SAMPLES) places.push(await scheduleAgain(request, pod));
  }
  return places;
}
