import { beforeAll, expect, it } from 'vitest';
import { openShell } from './testing.ts';

const { shell, run } = openShell('kubeadm', {
  files: { 'labs/one.yaml': '', 'my $pod.yaml': '', '파드.yaml': '', 'bell\x07': '' },
});
beforeAll(() => run('k run web-a --image=nginx; k run web-b --image=nginx; k create deploy api --image=nginx'));

it.each([
  ['kubec', 'tl '],
  ['k desc', 'ribe '],
  ['k -n default rollout und', 'o '],
  ['k get no', 'des '],
  ['k get po,depl', 'oyments '],
  ['k get po w', 'eb-'],
  ['k delete po web-a w', 'eb-b '],
  ['k scale deploy/', 'api '],
  ['k get po -n kube-sy', 'stem '],
  ['k get po --namespace=kube-system kube-sch', 'eduler-controlplane '],
  ['k get po kube-sch', ''],
  ['k get po -o y', 'aml '],
  ['k run x --dry-run=c', 'lient '],
  ['k drain node01 --ignore-d', 'aemonsets '],
  ['k cordon c', 'ontrolplane '],
  ['k taint node c', 'ontrolplane '],
  ['k logs web-b', ' '],
  ['k get po --nope w', ''],
  ['k apply -f l', 'abs/'],
  ['k apply --filename=~/labs/', 'one.yaml '],
  ['k get po -o yaml >la', 'bs/'],
  ['cat /etc/kubernetes/manifests/kube-s', 'cheduler.yaml '],
  ['cat my', '\\ \\$pod.yaml '],
  ['cat my\\ ', '\\$pod.yaml '],
  ['cat 파', '드.yaml '],
  ['cat bel', ''],
  ['cat nowhere/', ''],
  ["echo 'a | b' && sudo systemc", 'tl '],
  ['why web-a', ' '],
  ['ssh c', 'ontrolplane '],
])('completes "%s" with "%s"', async (line, insert) => {
  expect((await shell.complete(line)).insert).toBe(insert);
});

it('lists the matches where they part', async () => {
  expect(await shell.complete('k get pod/web-')).toEqual({ insert: '', matches: ['web-a', 'web-b'] });
});

it('accepts the lines that set completion up on a real machine', async () => {
  const script = 'source <(kubectl completion bash); alias k=kubectl; complete -o default -F __start_kubectl k';
  expect(await run(`${script}; echo $?`)).toBe('0\n');
});
