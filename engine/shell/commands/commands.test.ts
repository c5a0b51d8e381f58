import { describe, expect, test } from 'vitest';
import { Cluster } from '../../cluster/cluster.ts';
import { openShell } from '../testing.ts';

const MANIFESTS = '/etc/kubernetes/manifests';
const WEB = 'kubectl run web --image=nginx --dry-run=client -o yaml';

describe('ssh', () => {
  test.each([
    ['ssh node01 hostname', 'node01\n'],
    ['ssh -o StrictHostKeyChecking=no root@node01 sudo hostname | tr a-z A-Z', 'NODE01\n'],
    ["ssh node01 <<'EOF'\nhostname\necho $HOSTNAME\nEOF", 'node01\nnode01\n'],
    ["echo a | ssh node01 'sudo tee /tmp/f > /dev/null'; ssh node01 cat /tmp/f; ls /tmp", 'a\n'],
    ['ssh node01 exit 7; echo $?', '7\n'],
    ['ssh nope; echo $?', 'ssh: Could not resolve hostname nope: Name or service not known\n255\n'],
    ['ssh node01\nhostname\nexit\nhostname', 'node01\nlogout\nConnection to node01 closed.\ncontrolplane\n'],
    ['echo a > f; ssh controlplane cat f', 'a\n'],
    ['mkdir d; echo a > d/f; scp -r d node01:/opt/; scp node01:/opt/d/f g; cat g', 'a\n'],
  ])('%s', async (script, expected) => {
    expect(await openShell('kubeadm').run(script)).toBe(expected);
  });

  test('changes the prompt until exit', async () => {
    const { run, shell } = openShell('kubeadm');
    await run('ssh node01');
    await run('cd /etc');
    expect(shell.prompt).toBe('root@node01:/etc# ');
    await run('exit');
    expect(shell.prompt).toBe('root@controlplane:~# ');
  });

  test('times out on a disconnected node, which docker exec still reaches', async () => {
    const { run, state } = openShell();
    await run('docker network disconnect kind node01');
    const start = state.cluster.sim.now;
    expect(await run('ssh -o ConnectTimeout=5 node01 true')).toMatch(/port 22: Connection timed out/);
    expect(state.cluster.sim.now - start).toBe(5000);
    expect(await run('docker exec node01 hostname')).toBe('node01\n');
    expect(await run('docker network connect kind node01; ssh node01 hostname')).toBe('node01\n');
  });
});

describe("a node's disk", () => {
  test.each([
    ['sed -i s/a/b/ /opt/d/f', { '/opt/d/f': 'b\n' }],
    ['echo b >> /opt/d/f', { '/opt/d/f': 'a\nb\n' }],
    ['cp /opt/d/f /opt/g', { '/opt/d/f': 'a\n', '/opt/g': 'a\n' }],
    ['mv /opt/d /opt/e', { '/opt/e/f': 'a\n' }],
    ['rm -r /opt/d', {}],
  ])('%s reaches the machine', async (command, expected) => {
    const { run, state } = openShell('kubeadm');
    await run(`ssh node01 'mkdir /opt/d; echo a > /opt/d/f; ${command}'`);
    const files = Object.entries(state.cluster.machines.get('node01').files);
    expect(Object.fromEntries(files.filter(([path]) => path.startsWith('/opt/')))).toEqual(expected);
  });

  test('follows an undo', async () => {
    const { run, state } = openShell('kubeadm');
    const before = state.cluster.snapshot();
    await run(`mv ${MANIFESTS}/kube-scheduler.yaml /tmp/`);
    state.cluster = new Cluster(before);
    expect(await run(`ls /tmp; ls ${MANIFESTS} | grep scheduler`)).toBe('kube-scheduler.yaml\n');
  });

  test.each(['', 'ssh controlplane '])('%smv of the manifest stops and starts the scheduler', async (prefix) => {
    const { run } = openShell('kubeadm');
    const phase = "sleep 30; kubectl get pod p -o jsonpath='{.status.phase}'";
    await run(`${prefix}mv ${MANIFESTS}/kube-scheduler.yaml /tmp/; sleep 30; k run p --image=nginx`);
    expect(await run(phase)).toBe('Pending');
    expect(await run(`${prefix}mv /tmp/kube-scheduler.yaml ${MANIFESTS}/; ${phase}`)).toBe('Running');
  });
});

describe('on a node', () => {
  test('crictl and ps show a static pod', async () => {
    const { run } = openShell('kubeadm');
    await run(`${WEB} | ssh node01 tee ${MANIFESTS}/web.yaml; sleep 30; ssh node01`);
    expect(await run('crictl ps --name web')).toMatch(
      /^CONTAINER .*\n\w{13} .* Running +web +0 +\w+ +web-node01 +default\n$/,
    );
    expect(await run('crictl pods')).toMatch(/Ready +web-node01/);
    expect(await run('ps aux | grep kubelet')).toContain('--config=/var/lib/kubelet/config.yaml');
  });

  test('crictl logs shows what a container printed', async () => {
    const { run } = openShell('kubeadm');
    await run("k run say --image=busybox -- sh -c 'echo hello; sleep 999'; sleep 30");
    await run("ssh $(k get pod say -o jsonpath='{.spec.nodeName}')");
    expect(await run('crictl logs $(crictl ps -q --name say)')).toBe('hello\n');
  });

  test('systemctl stops and starts the kubelet', async () => {
    const { run } = openShell('kubeadm');
    await run('ssh node01; systemctl stop kubelet; sleep 75');
    expect(await run('systemctl is-active kubelet; echo $?; ps -ef | grep -c /kubelet')).toBe('inactive\n3\n0\n');
    expect(await run('kubectl get node node01')).toContain('NotReady');
    expect(await run('systemctl restart kubelet; systemctl status kubelet')).toContain('active (running)');
    expect(await run('sleep 15; kubectl get node node01')).toContain(' Ready');
  });

  test('the journal shows who stopped the kubelet, and each way of starting it works', async () => {
    const { run } = openShell('kubeadm');
    await run('ssh node01; sudo -i; service kubelet stop');
    expect(await run('journalctl -u kubelet | tail -1; pgrep kubelet')).toMatch(
      /node01 systemd\[1\]: Stopped kubelet.*\n$/,
    );
    expect(await run('systemctl enable kubelet; systemctl is-active kubelet')).toBe('inactive\n');
    expect(await run('systemctl enable --now kubelet; pgrep -l kubelet')).toBe('812 kubelet\n');
    expect(await run('systemctl cat kubelet')).toContain('--config=/var/lib/kubelet/config.yaml');
    expect(await run('exit; hostname')).toBe('logout\nnode01\n');
  });

  test('a changed staticPodPath takes a restart, and a broken config keeps the kubelet down', async () => {
    const { run } = openShell('kubeadm');
    const config = '/var/lib/kubelet/config.yaml';
    await run(`ssh node01; mkdir /etc/alt; ${WEB} > /etc/alt/web.yaml; sed -i.bak s#${MANIFESTS}#/etc/alt# ${config}`);
    expect(await run('sleep 30; k get pods -o name')).toBe('');
    expect(await run('systemctl restart kubelet; sleep 30; k get pods -o name')).toBe('pod/web-node01\n');
    await run(`echo 'a: b: c' >> ${config}; systemctl restart kubelet`);
    expect(await run('journalctl -xeu kubelet --no-pager | tail -1')).toContain('failed to load kubelet config file');
    expect(await run(`cp ${config}.bak ${config}; sleep 15; systemctl is-active kubelet`)).toBe('active\n');
  });

  test('journalctl names a broken manifest', async () => {
    const { run } = openShell('kubeadm');
    await run(`ssh node01; echo 'kind: [' > ${MANIFESTS}/bad.yaml; sleep 30`);
    expect(await run('journalctl -xeu kubelet -n 5')).toMatch(/^Jan 05 \S+ node01 kubelet\[\d+\]: .*bad\.yaml/m);
  });

  test.each(['docker build .', 'crictl rmi x', 'systemctl stop containerd', 'journalctl -k', 'ps -T', 'kubeadm init'])(
    '%s says that it is not simulated',
    async (command) => {
      expect(await openShell('kubeadm').run(`${command}; echo $?`)).toMatch(/is not simulated.*\n1\n$/);
    },
  );
});
