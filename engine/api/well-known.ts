export const KUBERNETES_VERSION = 'v1.34.3';
export const DEFAULT_SCHEDULER = 'default-scheduler';

export const HOSTNAME_LABEL = 'kubernetes.io/hostname';
export const ZONE_LABEL = 'topology.kubernetes.io/zone';
export const REGION_LABEL = 'topology.kubernetes.io/region';
export const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
export const POD_TEMPLATE_HASH_LABEL = 'pod-template-hash';
export const MIRROR_POD_ANNOTATION = 'kubernetes.io/config.mirror';
export const REVISION_ANNOTATION = 'deployment.kubernetes.io/revision';
export const NODE_LEASE_NAMESPACE = 'kube-node-lease';

// Schedlab's own: a node's usage reports, which the kubelet writes and the custom schedulers read.
export const REPORT_INTERVAL_ANNOTATION = 'schedlab.dev/report-interval';
export const CPU_PERCENT_ANNOTATION = 'schedlab.dev/cpu-percent';
export const MEMORY_PERCENT_ANNOTATION = 'schedlab.dev/memory-percent';
export const REPORTED_AT_ANNOTATION = 'schedlab.dev/reported-at';

export const NOT_READY_TAINT = 'node.kubernetes.io/not-ready';
export const UNREACHABLE_TAINT = 'node.kubernetes.io/unreachable';
export const UNSCHEDULABLE_TAINT = 'node.kubernetes.io/unschedulable';
export const MEMORY_PRESSURE_TAINT = 'node.kubernetes.io/memory-pressure';
export const DISK_PRESSURE_TAINT = 'node.kubernetes.io/disk-pressure';
export const PID_PRESSURE_TAINT = 'node.kubernetes.io/pid-pressure';
export const NETWORK_UNAVAILABLE_TAINT = 'node.kubernetes.io/network-unavailable';
export const OUT_OF_SERVICE_TAINT = 'node.kubernetes.io/out-of-service';

export const SYSTEM_PRIORITIES: ReadonlyMap<string, number> = new Map([
  ['system-cluster-critical', 2_000_000_000],
  ['system-node-critical', 2_000_001_000],
]);
