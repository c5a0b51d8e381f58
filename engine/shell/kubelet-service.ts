import { KUBELET_CONFIG_PATH } from '../kubelet/config.ts';
import type { Machine } from '../kubelet/index.ts';
import type { LogLine } from '../sim/logs.ts';
import { syslogTime } from './times.ts';

export const KUBELET_PID = 812;

/** As kubeadm's systemd unit starts it. */
export const KUBELET_COMMAND = [
  '/usr/bin/kubelet',
  '--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf',
  '--kubeconfig=/etc/kubernetes/kubelet.conf',
  `--config=${KUBELET_CONFIG_PATH}`,
  '--container-runtime-endpoint=unix:///var/run/containerd/containerd.sock',
].join(' ');

export const isKubeletUnit = (unit: string): boolean => unit === 'kubelet' || unit === 'kubelet.service';

/** systemd keeps restarting a kubelet that exits, and calls that `activating`. */
export function unitState({ isKubeletRunning, kubeletFailure }: Machine): 'active' | 'activating' | 'inactive' {
  if (isKubeletRunning) return 'active';
  return kubeletFailure ? 'activating' : 'inactive';
}

export function journalLine(node: string, { at, text }: LogLine): string {
  return `${syslogTime(at)} ${node} kubelet[${KUBELET_PID}]: ${text}\n`;
}
