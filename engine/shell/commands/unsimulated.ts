import { type HostCommand, notSimulated } from '../host.ts';

/** Programs that a real cluster's machines have, so that none is reported as a typo. */
const ADVICE: Readonly<Record<string, string | undefined>> = {
  less: 'use cat, head or tail',
  more: 'use cat, head or tail',
  service: 'use systemctl',
  kubelet: 'use systemctl and journalctl',
  ...Object.fromEntries(
    `apt apt-get ctr curl df dig etcdctl free helm id ip iptables kind kubeadm man minikube nc nerdctl netstat nslookup
    nproc openssl pgrep ping pkill podman python3 reboot shutdown ss su swapoff tmux top uname uptime wget yq`
      .split(/\s+/)
      .map((name) => [name, undefined]),
  ),
};

export const UNSIMULATED: Readonly<Record<string, HostCommand>> = Object.fromEntries(
  Object.entries(ADVICE).map(([name, advice]): [string, HostCommand] => [
    name,
    async (_, host) => notSimulated(host, name, advice),
  ]),
);
