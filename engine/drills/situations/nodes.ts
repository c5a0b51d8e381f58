// What a node's labels, taints and state mean for a new pod.
import type { Scene, Situation } from '../scene.ts';
import { LABELS, TAINTS } from '../world.ts';

/** Gives the workers a label's first value, its second, or none. */
function scatterLabel(scene: Scene): readonly [string, string, string] {
  const [key, value, other] = scene.dice.deal(LABELS);
  const drawn = scene.varyWorkers('first', 'second', 'none');
  const having = (variant: string): string[] => drawn.flatMap(([node, each]) => (each === variant ? node : []));
  scene.label(having('first'), key, value);
  scene.label(having('second'), key, other);
  scene.shownLabels.push(key);
  return [key, value, other];
}

export const nodeSituations: readonly Situation[] = [
  {
    id: 'selector',
    topic: 'labels',
    stage(scene) {
      for (let left = scene.vary(1, 2); left > 0; left--) {
        const [key, value] = scatterLabel(scene);
        scene.select(key, value);
      }
    },
  },
  {
    id: 'tolerations',
    topic: 'taints',
    slots: ['taints'],
    stage(scene) {
      const [key, value, other] = scene.dice.deal(TAINTS);
      const taints = { same: `${value}:NoSchedule`, value: `${other}:NoSchedule`, effect: `${value}:NoExecute` };
      for (const [node, variant] of scene.varyWorkers('same', 'value', 'effect', 'none')) {
        // NoExecute would evict the pods that other situations put there.
        if (variant !== 'none')
          scene.taint(node, `${key}=${taints[variant === 'effect' && scene.level > 1 ? 'same' : variant]}`);
      }
      const tolerations = {
        exact: { key, value, effect: 'NoSchedule' },
        'any-value': { key, operator: 'Exists', effect: 'NoSchedule' },
        'any-effect': { key, value },
        'other-effect': { key, value, effect: 'NoExecute' },
        'no-value': { key, effect: 'NoSchedule' },
      };
      scene.tolerate(tolerations[scene.vary('exact', 'any-value', 'any-effect', 'other-effect', 'no-value')]);
    },
  },
  {
    id: 'soft-taint',
    topic: 'taints',
    slots: ['taints', 'score', 'daemon'],
    stage(scene) {
      const [key, value] = scene.dice.deal(TAINTS);
      const drawn =
        scene.vary('some-clean', 'none-clean') === 'some-clean'
          ? scene.varyWorkers('PreferNoSchedule', 'NoSchedule', '')
          : scene.varyWorkers('PreferNoSchedule', 'NoSchedule');
      for (const [node, effect] of drawn) if (effect) scene.taint(node, `${key}=${value}:${effect}`);
    },
  },
  {
    id: 'required-affinity',
    topic: 'affinity',
    stage(scene) {
      const expression = (): object => {
        const [key, value] = scatterLabel(scene);
        const operator = scene.vary('In', 'NotIn', 'Exists', 'DoesNotExist');
        return operator.endsWith('In') ? { key, operator, values: [value] } : { key, operator };
      };
      const terms = {
        one: () => [[expression()]],
        and: () => [[expression(), expression()]],
        or: () => [[expression()], [expression()]],
      }[scene.vary('one', 'and', 'or')]();
      scene.affine('nodeAffinity', 'required', {
        nodeSelectorTerms: terms.map((matchExpressions) => ({ matchExpressions })),
      });
    },
  },
  {
    id: 'preferred-affinity',
    topic: 'affinity',
    slots: ['score', 'daemon'],
    stage(scene) {
      const weights = scene.dice.shuffle([20, 30, 40]).slice(0, scene.vary(2, 3));
      const terms = weights.map((weight) => {
        const [key, value] = scatterLabel(scene);
        return { weight, preference: { matchExpressions: [{ key, operator: 'In', values: [value] }] } };
      });
      scene.affine('nodeAffinity', 'preferred', terms);
    },
  },
  {
    id: 'daemon',
    topic: 'daemonsets',
    slots: ['daemon'],
    leads: true,
    stage(scene) {
      scene.kind = 'DaemonSet';
      scene.question = 'runs';
      const [key, value] = scene.dice.deal(TAINTS);
      for (const [node, state] of scene.varyWorkers('cordoned', 'tainted', 'plain')) {
        if (state === 'cordoned') scene.later.push(`kubectl cordon ${node}`);
        if (state === 'tainted') scene.taint(node, `${key}=${value}:NoSchedule`);
      }
      const tolerated = scene.vary('nothing', 'taint', 'control-plane', 'all');
      if (tolerated === 'taint') scene.tolerate({ key, operator: 'Exists' });
      if (tolerated === 'control-plane')
        scene.tolerate({ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' });
      if (tolerated === 'all') scene.tolerate({ operator: 'Exists' });
    },
  },
  {
    id: 'not-ready',
    topic: 'node-failure',
    leads: true,
    stage(scene) {
      for (const node of scene.dice.some(scene.workers, 2)) scene.later.push(`ssh ${node} systemctl stop kubelet`);
      scene.later.push('sleep 65');
      if (scene.vary('plain', 'patient') === 'patient') {
        scene.tolerate({ key: 'node.kubernetes.io/unreachable', operator: 'Exists', effect: 'NoExecute' });
      }
    },
  },
  {
    id: 'cordon',
    topic: 'maintenance',
    stage(scene) {
      scene.later.push(`kubectl cordon ${scene.dice.some(scene.workers, 2).join(' ')}`);
      const key = `node.kubernetes.io/${scene.vary('unschedulable', 'not-ready')}`;
      if (scene.vary('plain', 'tolerant') === 'tolerant') scene.tolerate({ key, operator: 'Exists' });
    },
  },
];
