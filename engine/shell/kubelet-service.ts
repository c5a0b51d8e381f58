import { KUBELET_CONFIG_PATH, KUBELET_FLAGS_PATH } from '../kubelet/config.ts';
import type { Machine } from '../kubelet/index.ts';
import type { LogLine } from '../sim/logs.ts';
import { syslogTime } from './times.ts';

export const KUBELET_PID = 812;
/** Starts the lines of the kubelet's journal that systemd wrote. */
export const SYSTEMD = 'systemd[1]: ';

/** As kubeadm's systemd unit starts it. */
export const KUBELET_COMMAND = [
  '/usr/bin/kubelet',
  '--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf',
  '--kubeconfig=/etc/kubernetes/kubelet.conf',
  `--config=${KUBELET_CONFIG_PATH}`,
  '--container-runtime-endpoint=unix:///var/run/containerd/containerd.sock',
].join(' ');

/** What `systemctl cat` prints: the settings that the kubelet's and kubeadm's packages install. */
export const UNIT_FILES = `# /usr/lib/systemd/system/kubelet.service
[Unit]
Description=kubelet: The Kubernetes Node Agent
Documentation=https://kubernetes.io/docs/
Wants=network-online.target
After=network-online.target

[Service]
ExecStart=/usr/bin/kubelet
Restart=always
StartLimitInterval=0
RestartSec=10

[Install]
WantedBy=multi-user.target

# /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf
# (editing these two files is not simulated; ${KUBELET_CONFIG_PATH} and ${KUBELET_FLAGS_PATH} are read)
[Service]
Environment="KUBELET_KUBECONFIG_ARGS=--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf"
Environment="KUBELET_CONFIG_ARGS=--config=${KUBELET_CONFIG_PATH}"
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-${KUBELET_FLAGS_PATH}
ExecStart=
ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
`;

export const isKubeletUnit = (unit: string): boolean => unit === 'kubelet' || unit === 'kubelet.service';

/** systemd keeps restarting a kubelet that exits, and calls that `activating`. */
export function unitState({ isKubeletRunning, kubeletFailure }: Machine): 'active' | 'activating' | 'inactive' {
  if (isKubeletRunning) return 'active';
  return kubeletFailure ? 'activating' : 'inactive';
}

export function journalLine(node: string, { at, text }: LogLine): string {
  return `${syslogTime(at)} ${node} ${text.startsWith(SYSTEMD) ? '' : `kubelet[${KUBELET_PID}]: `}${text}\n`;
}
