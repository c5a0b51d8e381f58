// Random containers and resource requests for a pod.
import type { Container, DeepPartial, PodSpec, ResourceList, ResourceRequirements } from '#engine/api/types/index.ts';
import type { Dice } from './dice.ts';
import { GPU, IMAGES } from './world.ts';

/** `size` scales the amounts: at 1, a container asks for up to one CPU and about 1Gi. */
function requirements(dice: Dice, size: number): ResourceRequirements {
  const amount = (): number => Math.round(dice.int(0, 20) * 50 * size);
  const native = {
    cpu: dice.maybe(0.8, () => `${amount()}m`),
    memory: dice.maybe(0.75, () => `${amount()}${dice.pick(['Mi', 'Mi', 'M'])}`),
    'ephemeral-storage': dice.maybe(0.06, () => `${dice.int(1, 8)}Gi`),
  } as ResourceList;
  const extended = dice.maybe(0.05, () => ({ [GPU]: `${dice.int(0, 2)}` }));
  // A limit alone becomes the request.
  return dice.chance(0.1) ? { limits: { ...native, ...extended } } : { requests: native, limits: extended };
}

function container(dice: Dice, name: string, size: number, portChance: number): DeepPartial<Container> {
  const port = {
    containerPort: 80,
    hostPort: dice.pick([80, 8080]),
    protocol: dice.pick(['TCP', 'TCP', 'UDP']),
    hostIP: dice.maybe(0.3, () => dice.pick(['127.0.0.1', '127.0.0.2', '0.0.0.0'])),
  };
  return {
    name,
    image: dice.pick(IMAGES),
    resources: dice.maybe(0.9, () => requirements(dice, size)),
    ports: dice.maybe(portChance, () => [port]),
  };
}

export function containersAndResources(dice: Dice, size: number, portChance: number): DeepPartial<PodSpec> {
  const overhead = dice.maybe(
    0.1,
    () =>
      ({ cpu: `${dice.int(1, 5) * 50}m`, memory: dice.maybe(0.7, () => `${dice.int(1, 4) * 64}Mi`) }) as ResourceList,
  );
  const isPodLevel = dice.chance(0.1);
  // Pod-level requests have to cover the containers', so those are kept small.
  const each = isPodLevel ? 0.03 : size;
  const podLevel = (): ResourceRequirements => {
    const list = { cpu: `${dice.int(3, 20) * 100}m`, memory: `${dice.int(2, 16) * 128}Mi` };
    return {
      [dice.pick(['requests', 'requests', 'limits'])]: dice.pick([list, { cpu: list.cpu }, { memory: list.memory }]),
    };
  };
  const initContainer = (index: number): DeepPartial<Container> => ({
    ...container(dice, `init${index}`, each, index === 0 ? portChance : 0),
    restartPolicy: dice.maybe(0.5, () => 'Always'),
  });
  return {
    containers: dice.list(1, dice.chance(0.25) ? 2 : 1, (index) =>
      container(dice, `app${index}`, each, index === 0 ? portChance : 0),
    ),
    initContainers: dice.maybe(0.18, () => dice.list(1, 3, initContainer)),
    resources: isPodLevel ? podLevel() : undefined,
    overhead,
  };
}
