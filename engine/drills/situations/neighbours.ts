// What the pods that are already there mean for a new one.
import type { Scene, Situation } from '../scene.ts';
import { create, HOSTNAME, NEIGHBOURS, specOf, WEIGHTLESS, ZONE } from '../world.ts';

const requesting = (cpu: string, memory: string): object => ({ resources: { requests: { cpu, memory } } });

/** Fills the workers by quarters, evenly in CPU and memory, so that the order of their scores is plain to see. */
function load(scene: Scene): void {
  const name = scene.dice.deal(NEIGHBOURS);
  for (const [node, quarters] of scene.varyWorkers(1, 2, 3)) {
    scene.reside(node, name, specOf(requesting(`${quarters}`, `${quarters * 2}Gi`)), ['CPU', 'MEMORY']);
  }
  Object.assign(scene.spec.containers[0], requesting('500m', '1Gi'));
}

function startPacker(scene: Scene): void {
  const metadata = { name: 'packer', namespace: 'kube-system' };
  const config = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: { leaderElect: false }
profiles:
  - schedulerName: packer
    pluginConfig:
      - name: NodeResourcesFit
        args: { scoringStrategy: { type: MostAllocated } }
`;
  const container = {
    image: 'registry.k8s.io/kube-scheduler:v1.34.3',
    command: ['kube-scheduler', '--config=/etc/packer/config.yaml'],
    volumeMounts: [{ name: 'config', mountPath: '/etc/packer' }],
  };
  const spec = specOf(container, {
    nodeName: 'controlplane',
    volumes: [{ name: 'config', configMap: { name: 'packer' } }],
  });
  scene.first.push(
    create([
      { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { 'config.yaml': config } },
      { apiVersion: 'v1', kind: 'Pod', metadata, spec },
    ]),
  );
  scene.later.push('sleep 10');
  scene.needsKubelet = true;
  scene.looks.add('kubectl -n kube-system get pods');
  scene.looks.add(`kubectl -n kube-system get configmap packer -o jsonpath='{.data.config\\.yaml}'`);
}

export const neighbourSituations: readonly Situation[] = [
  { id: 'emptiest', topic: 'scheduler', slots: ['load', 'score', 'daemon'], stage: load },
  {
    id: 'room',
    topic: 'resources',
    slots: ['load', 'daemon'],
    stage(scene) {
      const name = scene.dice.deal(NEIGHBOURS);
      const [cpu, memory] = [scene.dice.int(2, 4) * 500, scene.dice.int(2, 3)];
      // The nodes that fit are loaded alike, so that they tie, and are the fullest, so that a guess by scores is wrong.
      const loads = {
        fits: requesting(`${4000 - cpu}m`, `${8 - memory}Gi`),
        cpu: requesting(`${4100 - cpu}m`, '1Gi'),
        memory: requesting('500m', `${9 - memory}Gi`),
      };
      for (const [node, variant] of scene.varyWorkers('fits', 'cpu', 'memory')) {
        scene.reside(node, name, specOf(loads[variant]), ['CPU', 'MEMORY']);
      }
      const amounts = { cpu: `${cpu}m`, memory: `${memory}Gi` };
      const form = scene.vary('requests', 'limits-only', 'high-limits', 'init');
      const [container] = scene.spec.containers;
      container.resources = {
        requests: { requests: amounts },
        'limits-only': { limits: amounts },
        'high-limits': { requests: amounts, limits: { cpu: '4', memory: '8Gi' } },
        init: { requests: { cpu: '250m', memory: amounts.memory } },
      }[form];
      if (form === 'init') {
        scene.spec.initContainers = [
          { name: 'prepare', image: 'busybox', command: ['true'], ...requesting(amounts.cpu, '1Gi') },
        ];
      }
    },
  },
  {
    id: 'pod-affinity',
    topic: 'spreading',
    slots: ['daemon'],
    stage(scene) {
      const app = scene.dice.deal(NEIGHBOURS);
      for (const node of scene.dice.some(scene.workers, 2)) scene.reside(node, app, specOf(WEIGHTLESS), ['APP']);
      const topologyKey = scene.vary(HOSTNAME, ZONE, ZONE);
      scene.shownLabels.push(ZONE);
      scene.affine(scene.vary('podAffinity', 'podAntiAffinity'), 'required', [
        { labelSelector: { matchLabels: { app } }, topologyKey },
      ]);
    },
  },
  {
    id: 'skew',
    topic: 'spreading',
    slots: ['daemon'],
    stage(scene) {
      for (const [node, count] of scene.varyWorkers(0, 1, 2)) {
        for (const letter of 'ab'.slice(0, count))
          scene.reside(node, `${scene.app}-${letter}`, specOf(WEIGHTLESS), ['APP']);
      }
      scene.shownLabels.push(ZONE);
      const labelSelector = { matchLabels: { app: scene.app } };
      scene.spec.topologySpreadConstraints = [
        { maxSkew: scene.vary(1, 2), topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector },
      ];
    },
  },
  {
    id: 'preemption',
    topic: 'priority',
    slots: ['load', 'score', 'daemon'],
    leads: true,
    stage(scene) {
      const name = scene.dice.deal(NEIGHBOURS);
      const priorityClass = (className: string, value: number, rest: object = {}): object => ({
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name: className },
        value,
        ...rest,
      });
      // No two victims are equal, since that tie goes by their start times.
      const values = scene.dice.shuffle(scene.workers.map((_, index) => (index + 1) * 100));
      const preemptionPolicy = scene.vary('PreemptLowerPriority', 'PreemptLowerPriority', 'Never');
      const own = priorityClass('urgent', scene.vary(100, 250, 1000), { preemptionPolicy });
      scene.first.push(create([own, ...values.map((value) => priorityClass(`p${value}`, value))]));
      for (const [index, node] of scene.workers.entries()) {
        scene.reside(node, name, specOf(requesting('3', '1Gi'), { priorityClassName: `p${values[index]}` }), [
          'CPU',
          'PRIORITY',
        ]);
      }
      Object.assign(scene.spec.containers[0], requesting('2', '1Gi'));
      scene.spec.priorityClassName = 'urgent';
      scene.looks.add('kubectl get priorityclass urgent');
      scene.wait = 5;
    },
  },
  {
    id: 'profile',
    topic: 'multiple-schedulers',
    slots: ['load', 'score', 'daemon'],
    leads: true,
    stage(scene) {
      load(scene);
      startPacker(scene);
      scene.spec.schedulerName = scene.vary('packer', 'packer', 'default-scheduler', 'bin-packer');
    },
  },
];
