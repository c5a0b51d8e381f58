// Writes down what `why` proposes in varied situations as a transcript, which real Kubernetes has to agree with.
// After a change to the commands: run this with -u, and then `npm run record -- transcripts why-fixes`.
import { expect, test } from 'vitest';
import { openShell } from '#engine/shell/testing.ts';

const container = (more = {}) => ({ name: 'app', image: 'nginx', ...more });
const requesting = (requests) => ({ containers: [container({ resources: { requests } })] });
const required = (...terms) => ({ requiredDuringSchedulingIgnoredDuringExecution: terms });
const onNodes = (...nodeSelectorTerms) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
});
const near = (app, more = {}) => ({
  topologyKey: 'kubernetes.io/os',
  labelSelector: { matchLabels: { app } },
  ...more,
});
const spreading = (topologyKey, more = {}) => ({
  topologySpreadConstraints: [
    {
      topologyKey,
      maxSkew: 1,
      whenUnsatisfiable: 'DoNotSchedule',
      labelSelector: { matchLabels: { app: 'anchor' } },
      ...more,
    },
  ],
});
const onHost = (name) => ({ nodeSelector: { 'kubernetes.io/hostname': name } });
const WINDOWS = { nodeSelector: { 'kubernetes.io/os': 'windows' } };
const PORT = { containers: [container({ ports: [{ containerPort: 80, hostPort: 8080 }] })] };
const GATED = { schedulingGates: [{ name: 'example.com/wait' }] };

/** Name, kind, spec, and the kinds of edit in the fix that is run. node01 has a taint, and node02 the pod `anchor`. */
const SITUATIONS = [
  ['tolerate', 'Pod', onHost('node01'), 'tolerate'],
  ['control-plane', 'Pod', { nodeSelector: { 'node-role.kubernetes.io/control-plane': '' } }, 'tolerate'],
  ['label', 'Pod', { nodeSelector: { disk: 'ssd' } }, 'label'],
  ['selector', 'Pod', WINDOWS, 'dropSelector'],
  ['greater', 'Pod', onNodes({ matchExpressions: [{ key: 'gen', operator: 'Gt', values: ['3'] }] }), 'label'],
  [
    'named',
    'Pod',
    onNodes({ matchFields: [{ key: 'metadata.name', operator: 'In', values: ['gone'] }] }),
    'dropRequirement',
  ],
  ['port', 'Pod', PORT, 'dropHostPort'],
  ['gate', 'Pod', GATED, 'ungate'],
  ['scheduler', 'Pod', { schedulerName: 'nobody' }, 'defaultScheduler'],
  [
    'friend',
    'Pod',
    { affinity: { podAffinity: required(near('db', { matchLabelKeys: ['case'] })) } },
    'softenAffinity',
  ],
  ['foe', 'Pod', { affinity: { podAntiAffinity: required(near('anchor')) } }, 'softenAntiAffinity'],
  ['rack', 'Pod', spreading('rack', { matchLabelKeys: ['case'], minDomains: 2 }), 'softenSpread'],
  ['skew', 'Pod', spreading('kubernetes.io/hostname'), 'maxSkew'],
  ['gpu', 'Pod', { containers: [container({ resources: { limits: { 'example.com/gpu': '1' } } })] }, 'request'],
  [
    'cpu',
    'Pod',
    { ...requesting({ cpu: '6' }), initContainers: [container({ name: 'init', resources: { limits: { cpu: '5' } } })] },
    'request',
  ],
  ['deployment', 'Deployment', { ...requesting({ memory: '20Gi' }), ...WINDOWS }, 'dropSelector request'],
  ['gated-deployment', 'Deployment', { ...GATED, schedulerName: 'nobody' }, 'ungate defaultScheduler'],
  ['replica-set', 'ReplicaSet', onHost('node01'), 'tolerate'],
  ['stateful-set', 'StatefulSet', WINDOWS, 'dropSelector'],
  ['daemon-set', 'DaemonSet', PORT, 'dropHostPort'],
  ['job', 'Job', onHost('node01'), 'tolerate'],
  ['gated-job', 'Job', { ...GATED, ...WINDOWS }, 'ungate dropSelector'],
  ['two', 'Pod', { nodeSelector: { 'kubernetes.io/hostname': 'node01', team: 'a' } }, 'tolerate label'],
  [
    'unlabel',
    'Pod',
    { ...onHost('node02'), ...onNodes({ matchExpressions: [{ key: 'old', operator: 'DoesNotExist' }] }) },
    'unlabel',
  ],
  ['untaint', 'Pod', onHost('node01'), 'untaint'],
];

function manifest(name, kind, podSpec, app = name === 'skew' ? 'anchor' : name) {
  const labels = { app, case: name };
  const spec = { containers: [container()], ...podSpec };
  const template = { metadata: { labels }, spec };
  const [apiVersion, body] = {
    Pod: ['v1', spec],
    Job: ['batch/v1', { template: { ...template, spec: { ...spec, restartPolicy: 'Never' } } }],
  }[kind] ?? ['apps/v1', { selector: { matchLabels: labels }, template }];
  return JSON.stringify({ apiVersion, kind, metadata: { name, labels }, spec: body });
}

test('the transcript holds the fixes that why proposes', async () => {
  const { run } = openShell();
  const lines = [
    '# The commands that `why` proposes make Pending pods run. tests/conformance/fixes/ writes this.',
    '# feature: Scheduling queue',
  ];
  const play = (line, typed = line) => {
    lines.push(line);
    return run(typed);
  };
  const phases = `kubectl get pods -o jsonpath='{range .items[*]}{.metadata.labels.case} {.status.phase}{"\\n"}{end}' | sort`;
  await play(
    'kubectl create namespace shop; kubectl taint node node01 team=a:NoSchedule; kubectl label node node02 old=yes',
  );
  const manifests = [
    manifest('anchor', 'Pod', { ...PORT, nodeName: 'node02' }),
    ...SITUATIONS.map(([name, kind, spec]) => manifest(name, kind, spec)),
  ];
  await play(`kubectl apply -n shop -f - <<'EOF'\n${manifests.join('\n---\n')}\nEOF`);
  const show = `sleep 10; ${phases.replace('get pods', 'get pods -n shop')}`;
  expect((await play(show)).match(/Pending/g)).toHaveLength(SITUATIONS.length);
  for (const [name, kind, , edits] of SITUATIONS) {
    const find = `kubectl get pods -n shop -l case=${name} -o jsonpath='{.items[0].metadata.name}'`;
    const pod = await run(find);
    const { fixes } = JSON.parse(await run(`why ${pod} -n shop -o json`));
    const kindsOf = ({ change }) => change.edits.map((edit) => edit.kind).join(' ');
    expect(fixes.map(kindsOf), name).toContain(edits);
    const { command } = fixes.find((fix) => kindsOf(fix) === edits);
    // A generated name differs on a real cluster.
    await play(kind === 'ReplicaSet' ? command.replace(pod, `$(${find})`) : command, command);
    await play('sleep 1');
  }
  const after = await play(show);
  expect(after).not.toContain('Pending');
  for (const [name] of SITUATIONS) expect(after.split('\n')).toContain(`${name} Running`);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../transcripts/cases/why-fixes.sh');
}, 60_000);
