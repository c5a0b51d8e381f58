import { type HostCommand, notSimulated } from '../host.ts';

/** Programs that a real cluster's machines have, so that none is reported as a typo. */
const ADVICE: Readonly<Record<string, string | undefined>> = {
  man: 'most commands have --help',
  yq: 'use -o jsonpath, or -o json with jq',
  kubelet: 'use systemctl and journalctl',
  ...Object.fromEntries(
    `adduser apt apt-cache apt-get apt-mark arch base32 bc bg bzip2 cal calicoctl chgrp chown cilium cksum cmp
    containerd crontab ctr curl dd df dig disown dmesg dnf dos2unix dpkg ed emacs envsubst etcdctl etcdutl fg findmnt
    fmt free gawk gcc getent git groups gunzip gzip halt helm hexdump host hostnamectl htop iconv id ifconfig install
    ip iptables ipvsadm jobs k9s kill killall kind kubeadm kubectx kubens kustomize logger lsb_release lsblk lscpu
    lsmod lsof make mawk minikube modprobe mount nc nerdctl netstat nft nice nproc nsenter nslookup numfmt openssl
    passwd patch perl pico pidof ping pip pkill podman poweroff pstree python python3 realpath reboot reset route
    rsync runc screen script sdiff setsid sftp sha512sum shuf shutdown snap sqlite3 ss ssh-copy-id ssh-keygen stern
    strace stty su swapoff swapon sync sysctl systemd-analyze tar tcpdump telnet timedatectl tmux top tput traceroute
    truncate tsort tty umount uname unzip uptime useradd usermod view vimdiff vmstat w wget whereis who xan xxd xz yum
    zcat zip`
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
