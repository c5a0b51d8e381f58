import { type Descriptions, SPEC_AND_STATUS } from './types.ts';

export const PODS: Descriptions = {
  Pod: {
    ...SPEC_AND_STATUS,
    _: 'Containers that are scheduled together and share a network address. A pod stays on one node for life.',
  },
  PodTemplateSpec: {
    _: 'The pods that a controller makes.',
    metadata: 'The labels and annotations that each pod gets.',
    spec: 'The spec that each pod gets.',
  },
  PodSpec: {
    _: 'What a pod runs, and where it may run. Little of it can be changed once the pod exists.',
    activeDeadlineSeconds: 'How long the pod may be active on its node before it is stopped and marked Failed.',
    automountServiceAccountToken: 'Whether the containers get a token for the API.',
    containers: "The pod's main containers: at least one. None can be added or removed later.",
    dnsConfig: 'DNS settings, added to those of dnsPolicy.',
    dnsPolicy: 'Where name lookups go. The default is ClusterFirst.',
    enableServiceLinks: "Whether the namespace's Services appear as environment variables. The default is true.",
    ephemeralContainers: 'Containers that kubectl debug adds to a running pod. They cannot be set in a manifest.',
    hostAliases: "More lines for the pod's /etc/hosts.",
    hostIPC: "Shares the node's IPC namespace.",
    hostNetwork: "Uses the node's network, so each container port is a host port.",
    hostPID: "Shares the node's process ids.",
    hostUsers: 'If false, the pod gets a user namespace of its own.',
    hostname: "The pod's hostname. The default is its name.",
    hostnameOverride: 'Replaces the hostname that the pod itself sees. It needs the HostnameOverride feature gate.',
    imagePullSecrets: 'Secrets in this namespace with which to pull the images.',
    initContainers:
      'Containers that run one at a time, each to success, before the main ones. One with restartPolicy Always is a sidecar, and keeps running.',
    nodeName:
      "The pod's node, set when it is bound. Setting it at creation bypasses the scheduler. An update cannot change it.",
    nodeSelector: 'Labels that the node must all have, with these values.',
    os: 'The operating system that the containers need. The kubelet checks it; the scheduler does not.',
    overhead: "What the pod's sandbox costs on top of its containers. Copied from the RuntimeClass at creation.",
    preemptionPolicy: 'Whether the pod may evict pods of lower priority to make room. Copied from the PriorityClass.',
    priority:
      'Higher goes first in the queue, and may preempt lower. Copied from the PriorityClass; a different value is refused.',
    priorityClassName:
      'The PriorityClass, which must exist. If it is empty, the global default applies, or else priority 0.',
    readinessGates: 'More pod conditions that must be True for the pod to be Ready.',
    resourceClaims: 'Claims on devices that must be allocated before the pod starts.',
    resources: 'Requests and limits for the pod as a whole, which its containers share.',
    restartPolicy: 'When the kubelet restarts a container that has ended, on the same node. The default is Always.',
    runtimeClassName: 'The RuntimeClass to run with, which must exist.',
    schedulerName:
      'The scheduler that places the pod. The default is default-scheduler. If none has this name, the pod stays Pending with no event.',
    schedulingGates:
      'While there is any, the scheduler leaves the pod alone. They are set at creation, and can then only be removed.',
    securityContext: 'The user, groups and other security settings of all containers.',
    serviceAccount: 'A deprecated name for serviceAccountName.',
    serviceAccountName: 'The ServiceAccount that the pod acts as.',
    setHostnameAsFQDN: "Makes the hostname the pod's full DNS name.",
    shareProcessNamespace: "Lets the containers see each other's processes.",
    subdomain: 'With a headless Service of this name, gives the pod the DNS name HOSTNAME.SUBDOMAIN.NAMESPACE.svc.',
    terminationGracePeriodSeconds:
      'How long the pod has to stop, preStop hooks included, before it is killed. The default is 30.',
    tolerations: 'The taints that the pod puts up with. More can be added to a running pod.',
    topologySpreadConstraints: 'How to spread this pod and its like across nodes or zones. All of them apply.',
    volumes: 'Storage that the containers may mount.',
  },
  PodStatus: {
    _: 'How the pod is doing. It goes stale while the node is unreachable.',
    conditions: 'PodScheduled, Initialized, Ready, DisruptionTarget and others, each with a reason.',
    containerStatuses: 'The state and restarts of each main container.',
    hostIP: "The node's address.",
    initContainerStatuses: 'The state and restarts of each init container.',
    message: 'Why the pod is in this phase, for people.',
    nominatedNodeName: 'The node on which the pod has preempted others. It may still end up elsewhere.',
    phase:
      'Pending until the pod is scheduled and its containers have been started. Succeeded and Failed are final. The STATUS of kubectl get is not this field.',
    podIP: "The pod's address.",
    qosClass:
      'Guaranteed if CPU and memory requests equal limits throughout, BestEffort if there are none at all, and otherwise Burstable.',
    reason: 'Why the pod is in this phase, in a word such as Evicted.',
    startTime: 'When the kubelet took the pod on.',
  },
  Volume: {
    _: "Storage that the pod's containers can mount. Give it a name and one source.",
    configMap: 'The keys of a ConfigMap, as files.',
    downwardAPI: 'Fields of the pod, as files.',
    emptyDir:
      'A folder that starts empty and lasts as long as the pod. kubectl drain needs --delete-emptydir-data to evict such a pod.',
    hostPath: 'A file or folder of the node.',
    name: 'What volumeMounts call it.',
    nfs: 'An NFS export.',
    persistentVolumeClaim: "A PersistentVolumeClaim in the pod's namespace.",
    projected: 'Several sources in one folder.',
    secret: 'The keys of a Secret, as files.',
  },
};
