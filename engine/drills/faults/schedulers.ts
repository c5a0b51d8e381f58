// Faults in who schedules the pods, if anyone does.
import type { DrawnFault, Fault, Incident } from '../incident.ts';

const MANIFEST = '/etc/kubernetes/manifests/kube-scheduler.yaml';

/** The reader's own scheduler, with `wrong` in its code where `right` belongs. */
function bug(world: Incident, right: string, wrong: string): DrawnFault {
  const code = `function pick(pod, nodes) {
  const pool = nodes.filter((node) => node.labels.pool === '${world.colour}');
  const open = pool.filter((node) => node.ready);
  open.sort((a, b) => a.pods.length - b.pods.length);
  return open.at(0) ?? null;
}
`;
  return {
    look: 'cat scheduler.js',
    repair: `sed -i 's/${wrong}/${right}/' scheduler.js\ndeploy-scheduler scheduler.js`,
    inject() {
      world.needsKubelet = true;
      world.files['scheduler.js'] = code.replace(right, wrong);
      world.later.push('deploy-scheduler scheduler.js');
      world.spec.schedulerName = 'my-scheduler';
      const has = { spec: { template: { spec: { schedulerName: 'my-scheduler' } } } };
      world.expect('own-scheduler', { app: world.app }, [{ object: world.target, has }], { rule: true });
    },
  };
}

const ownCode = { topics: ['write-a-scheduler'], slots: ['scheduler', 'pool'], scheduling: 'bypass' } as const;

export const schedulerFaults: readonly Fault[] = [
  {
    id: 'gated',
    topics: ['scheduler'],
    slots: ['gate'],
    scheduling: 'outside',
    draw: (world) => ({
      look: world.show('schedulingGates'),
      repair: world.patch({ schedulingGates: null }),
      inject() {
        world.spec.schedulingGates = [{ name: `example.com/${world.dice.pick(['approval', 'budget', 'review'])}` }];
      },
    }),
  },
  {
    id: 'pinned',
    topics: ['scheduler'],
    slots: ['scheduler', 'gate', 'pool'],
    scheduling: 'bypass',
    draw: (world) => ({
      look: world.show('nodeName'),
      repair: world.patch({ nodeName: null }),
      inject() {
        world.spec.nodeName = world.dice.pick(world.pool);
      },
    }),
  },
  {
    id: 'scheduler-down',
    topics: ['scheduler', 'static-pods', 'multiple-schedulers'],
    slots: ['scheduler'],
    // There the scheduler runs outside the cluster, and has no pod to see.
    isArguable: ({ cluster }) => cluster === 'bare',
    draw: (world) => ({
      look: 'kubectl -n kube-system get pods -l tier=control-plane\nssh controlplane ls /etc/kubernetes/manifests /root',
      repair: `ssh controlplane mv /root/kube-scheduler.yaml ${MANIFEST}\nsleep 30`,
      inject() {
        Object.assign(world, { cluster: 'kubeadm', needsKubelet: true });
        world.later.push(`ssh controlplane mv ${MANIFEST} /root/`, 'sleep 30');
      },
    }),
  },
  {
    id: 'scheduler-name',
    topics: ['multiple-schedulers'],
    slots: ['scheduler'],
    draw: (world) => ({
      look: world.show('schedulerName'),
      repair: world.patch({ schedulerName: 'default-scheduler' }),
      inject() {
        world.spec.schedulerName = world.vary('kube-scheduler', 'default', 'packer');
      },
    }),
  },
  {
    id: 'pick-label',
    ...ownCode,
    draw: (world) => bug(world, 'node.labels.pool', world.dice.pick(['node.annotations.pool', 'node.labels.Pool'])),
  },
  {
    id: 'pick-state',
    ...ownCode,
    draw: (world) => bug(world, 'node.ready', world.dice.pick(['node.unschedulable', 'node.isReady'])),
  },
  { id: 'pick-index', ...ownCode, draw: (world) => bug(world, 'at(0)', 'at(open.length)') },
];
