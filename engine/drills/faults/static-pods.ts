// Faults that keep a kubelet from running a static pod.
import { toYaml } from '../../api/manifest/write.ts';
import type { DrawnFault, Fault, Incident } from '../incident.ts';
import { podOf, specOf } from '../world.ts';

const FOLDER = '/etc/kubernetes/manifests';
const CONFIG = '/var/lib/kubelet/config.yaml';

/** `harm` and `repair` are commands for the node, given the path of a sound manifest. */
function staticFault(
  world: Incident,
  look: string,
  harm: (path: string) => string[],
  repair: (path: string) => string,
): DrawnFault {
  const { outsider: node, bystander: name } = world;
  const path = `${FOLDER}/${name}.yaml`;
  const there = (command: string): string => `ssh ${node} "${command}"`;
  return {
    params: { node },
    look: there(look),
    repair: `${there(repair(path))}\nsleep 25`,
    inject() {
      Object.assign(world, { cluster: 'kubeadm', needsKubelet: true });
      world.files['static.yaml'] = toYaml(podOf(name, specOf()));
      world.later.push(`scp static.yaml ${node}:${path}`, 'rm static.yaml', ...harm(path).map(there));
      const pod = `${name}-${node}`;
      world.expect('static', { pod, node }, [
        { pod, has: { metadata: { ownerReferences: [{ kind: 'Node', name: node }] } } },
      ]);
    },
  };
}

const hidden = (path: string): string => path.replace(/[^/]+$/, '.$&');
// A quota would refuse the mirror pod.
const common = { topics: ['static-pods'], goal: 'static', slots: ['static', 'memory'], scheduling: 'outside' } as const;

export const staticPodFaults: readonly Fault[] = [
  {
    id: 'static-folder',
    ...common,
    draw: (world) =>
      staticFault(
        world,
        `grep staticPodPath ${CONFIG}`,
        () => ['mkdir -p /srv/pods', `sed -i 's|${FOLDER}|/srv/pods|' ${CONFIG}`, 'systemctl restart kubelet'],
        (path) => `mv ${path} /srv/pods/`,
      ),
  },
  {
    id: 'static-hidden',
    ...common,
    draw: (world) =>
      staticFault(
        world,
        `ls -a ${FOLDER}`,
        (path) => [`mv ${path} ${hidden(path)}`],
        (path) => `mv ${hidden(path)} ${path}`,
      ),
  },
  {
    id: 'static-invalid',
    ...common,
    draw(world) {
      const [right, wrong] = world.dice.pick([
        ['kind: Pod', 'kind: pod'],
        ['containers:', 'container:'],
        ['image:', 'Image:'],
      ]);
      return staticFault(
        world,
        'journalctl -u kubelet | tail -3',
        (path) => [`sed -i 's/${right}/${wrong}/' ${path}`],
        (path) => `sed -i 's/${wrong}/${right}/' ${path}`,
      );
    },
  },
];
