import { type HostCommand, notSimulated } from '../host.ts';

/** Programs that a real cluster's machines have, so that none is reported as a typo. */
const ADVICE: Readonly<Record<string, string | undefined>> = {
  man: 'most commands have --help',
  yq: 'use -o jsonpath, or -o json with jq',
  kubelet: 'use systemctl and journalctl',
  ...Object.fromEntries(
    `apt apt-get bc cal chown cmp containerd crontab ctr curl dd df dig dmesg dnf dos2unix dpkg emacs envsubst etcdctl
    etcdutl fmt free gcc git groups helm host hostnamectl htop iconv id ifconfig install ip iptables k9s killall
    kind kubeadm kubectx kubens kustomize lsblk lscpu lsof make minikube modprobe mount nc nerdctl netstat nproc nslookup
    openssl perl pico pidof ping pip pkill podman pstree python python3 realpath reboot reset route rsync runc screen sdiff
    shuf shutdown snap ss ssh-keygen stern stty su swapoff sync sysctl tcpdump telnet timedatectl tmux top tput traceroute
    truncate tty uname unzip uptime view vimdiff w wget whereis who xxd yum zip bg disown fg jobs kill`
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
