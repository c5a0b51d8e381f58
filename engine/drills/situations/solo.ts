// Situations in which kube-scheduler's choice is not the question.
import { toYaml } from '../../api/manifest/write.ts';
import type { Scene, Situation } from '../scene.ts';
import { LABELS, podOf, specOf, TAINTS } from '../world.ts';

/** Asks where the pods are left after these commands. */
function askWhoStays(scene: Scene, wait: number, run: string[]): void {
  Object.assign(scene, { question: 'stays', wait, run });
}

const situations: readonly Situation[] = [
  {
    id: 'node-name',
    topic: 'scheduler',
    stage(scene) {
      const [full, ...others] = scene.dice.shuffle(scene.workers) as [string, string];
      scene.reside(full, 'cache', specOf({ resources: { requests: { cpu: '3', memory: '6Gi' } } }), ['CPU', 'MEMORY']);
      scene.spec.nodeName = { full, empty: others[0], 'control-plane': 'controlplane' }[
        scene.vary('full', 'empty', 'control-plane')
      ];
      if (scene.vary('plain', 'no-scheduler') === 'no-scheduler') scene.spec.schedulerName = 'nobody';
    },
  },
  {
    id: 'no-execute',
    topic: 'taints',
    stage(scene) {
      const [key, value] = scene.dice.deal(TAINTS);
      const toleration = { key, operator: 'Exists', effect: 'NoExecute' };
      const tolerations = {
        none: [],
        always: [toleration],
        brief: [{ ...toleration, tolerationSeconds: 2 }],
        long: [{ ...toleration, tolerationSeconds: 600 }],
      };
      for (const [node, variant] of scene.varyWorkers('none', 'always', 'brief', 'long')) {
        scene.reside(node, scene.app, specOf({}, { tolerations: tolerations[variant] }), ['TOLERATES', 'SECONDS']);
      }
      const spared = scene.dice.pick(scene.workers);
      askWhoStays(scene, 8, [
        `kubectl taint node ${scene.workers.filter((node) => node !== spared).join(' ')} ${key}=${value}:NoExecute`,
        `kubectl taint node ${spared} ${key}=${value}:NoSchedule`,
      ]);
    },
  },
  {
    id: 'edit',
    topic: 'editing',
    stage(scene) {
      const { app, dice } = scene;
      const [key, value, other] = dice.deal(LABELS);
      const [home, ...rest] = dice.shuffle(scene.workers) as [string, ...string[]];
      const wanted = dice.some(rest);
      scene.label([home], key, value);
      scene.label(wanted, key, other);
      scene.shownLabels.push(key);
      scene.objects.push(podOf(app, specOf({}, { nodeSelector: { [key]: value } }), { labels: { app } }));
      scene.looks.add(
        `kubectl get pod ${app} -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,SELECTOR:.spec.nodeSelector`,
      );
      scene.select(key, scene.vary('new-selector', 'new-selector', 'same-selector') === 'new-selector' ? other : value);
      const relabel = scene.level > 1 ? scene.vary('remove', 'swap') : undefined;
      scene.question = 'ends';
      scene.run = [
        ...(relabel ? [`kubectl label node ${home} ${key}-`] : []),
        ...(relabel === 'swap' ? [`kubectl label node ${dice.pick(rest)} ${key}=${value} --overwrite`] : []),
        `kubectl ${scene.vary('replace', 'replace --force', 'apply')} -f ${app}.yaml`,
      ];
    },
  },
  {
    id: 'static',
    topic: 'static-pods',
    stage(scene) {
      const { app } = scene;
      const folder = '/etc/kubernetes/manifests';
      scene.needsKubelet = true;
      scene.files[`${app}.yaml`] = toYaml(podOf(app, specOf(), { labels: { app } }));
      const run = scene.varyWorkers('mirror', 'file', 'cordon', 'rename', 'hide').map(([node, variant]) => {
        scene.later.push(`scp ${app}.yaml ${node}:${folder}/`);
        return {
          mirror: `kubectl delete pod ${app}-${node}`,
          file: `ssh ${node} mv ${folder}/${app}.yaml /root/`,
          cordon: `kubectl drain ${node} --ignore-daemonsets`,
          rename: `ssh ${node} mv ${folder}/${app}.yaml ${folder}/${app}.yaml.bak`,
          hide: `ssh ${node} mv ${folder}/${app}.yaml ${folder}/.${app}.yaml`,
        }[variant];
      });
      scene.later.push('sleep 30');
      scene.looks.add(
        'kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,OWNER:.metadata.ownerReferences[0].kind',
      );
      askWhoStays(scene, 120, run);
    },
  },
  {
    id: 'lost-node',
    topic: 'node-failure',
    stage(scene) {
      for (const [node, seconds] of scene.varyWorkers(20, 150, 300, 900)) {
        const toleration = {
          key: 'node.kubernetes.io/unreachable',
          operator: 'Exists',
          effect: 'NoExecute',
          tolerationSeconds: seconds,
        };
        scene.reside(node, scene.app, specOf({}, { tolerations: [toleration] }), ['TOLERATES', 'SECONDS']);
      }
      // One in each zone, so that neither zone's evictions are slowed.
      const lost = [
        scene.dice.pick(['node01', 'node03']),
        ...(scene.level > 1 ? [scene.dice.pick(['node02', 'node04'])] : []),
      ];
      askWhoStays(
        scene,
        scene.vary(120, 320, 420),
        lost.map((node) => `ssh ${node} systemctl stop kubelet`),
      );
    },
  },
  {
    id: 'budget',
    topic: 'maintenance',
    stage(scene) {
      const { app, workers, dice } = scene;
      for (const node of workers) scene.reside(node, app, specOf(), ['APP']);
      scene.later.push(
        `kubectl create pdb ${app} --selector=app=${app} --min-available=${workers.length - scene.vary(0, 1, 2)}`,
        'sleep 2',
      );
      scene.looks.add('kubectl get pdb');
      const run = dice
        .shuffle(workers)
        .slice(1)
        .map(
          (node) =>
            ({
              drain: `kubectl drain ${node} --force --timeout=3s`,
              cordon: `kubectl cordon ${node}`,
              delete: `kubectl delete pod ${app}-${node.slice(-1)}`,
            })[scene.vary('drain', 'drain', 'cordon', 'delete')],
        );
      askWhoStays(scene, 2, run);
    },
  },
  {
    id: 'over-limit',
    topic: 'pressure',
    stage(scene) {
      Object.assign(scene, { cluster: 'kubeadm', needsKubelet: true });
      const limit = scene.dice.int(2, 5) * 100;
      const usages = {
        cpu: 'cpu=900m,memory=100Mi',
        memory: `cpu=100m,memory=${limit + 50}Mi`,
        request: `cpu=100m,memory=${limit - 50}Mi`,
        'fast-leak': `memory=100Mi+${limit / 2}Mi/m`,
        'slow-leak': 'memory=100Mi+5Mi/m',
      };
      const resources = { requests: { cpu: '100m', memory: '100Mi' }, limits: { cpu: '500m', memory: `${limit}Mi` } };
      const run = scene.varyWorkers('cpu', 'memory', 'request', 'fast-leak', 'slow-leak').map(([node, variant]) => {
        scene.reside(node, scene.app, specOf({ resources }, { restartPolicy: 'Never' }), ['MEMORY', 'LIMITS']);
        return `kubectl annotate pod ${scene.app}-${node.slice(-1)} schedlab.dev/usage=${usages[variant]}`;
      });
      askWhoStays(scene, 300, run);
      scene.question = 'survives';
    },
  },
  {
    id: 'usage-rule',
    topic: 'write-a-scheduler',
    stage(scene) {
      const { dice } = scene;
      scene.needsKubelet = true;
      scene.spec.schedulerName = 'least-usage';
      for (const [node, variant] of scene.level > 1
        ? scene.varyWorkers('plain', 'garbled', 'cordoned')
        : scene.varyWorkers('plain', 'cordoned')) {
        const [cpu, memory] =
          variant === 'garbled' ? ['n/a', dice.int(1, 3) * 5] : [dice.int(2, 9) * 10, dice.int(3, 9) * 10];
        scene.later.push(
          `kubectl annotate node ${node} schedlab.dev/cpu-percent=${cpu} schedlab.dev/memory-percent=${memory}`,
        );
        if (variant === 'cordoned') scene.later.push(`kubectl cordon ${node}`);
      }
      const column = (name: string): string =>
        `${name.toUpperCase()}:.metadata.annotations.schedlab\\.dev/${name}-percent`;
      scene.looks.add(`kubectl get nodes -o custom-columns='NAME:.metadata.name,${column('cpu')},${column('memory')}'`);
    },
  },
];

export const soloSituations: readonly Situation[] = situations.map((situation) => ({ ...situation, isSolo: true }));
