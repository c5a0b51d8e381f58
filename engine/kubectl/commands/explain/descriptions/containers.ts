import type { Descriptions } from './types.ts';

export const CONTAINERS: Descriptions = {
  Container: {
    _: 'One program of a pod, run from an image.',
    args: "The arguments, in place of the image's CMD.",
    command: "The program, in place of the image's ENTRYPOINT. No shell runs it.",
    env: 'Environment variables.',
    envFrom: 'ConfigMaps and Secrets whose keys all become environment variables.',
    image: 'The image, such as nginx:1.27. Changing it restarts the container in the same pod.',
    imagePullPolicy: 'When to pull. The default is Always for the tag latest or no tag, and otherwise IfNotPresent.',
    lifecycle: 'Hooks that run just after the container starts and before it is stopped.',
    livenessProbe: 'If it fails, the container is killed, and restartPolicy decides what follows.',
    name: 'Unique in the pod.',
    ports: 'The ports that the container listens on. Leaving one out does not close it.',
    readinessProbe: 'While it fails, the pod is not Ready and Services send it no traffic.',
    resizePolicy: 'Whether resizing CPU or memory in place restarts the container.',
    resources:
      'What the container reserves and may use. On a running pod, CPU and memory change only through the resize subresource.',
    restartPolicy: 'Always makes an init container a sidecar. Other uses need the ContainerRestartRules feature gate.',
    restartPolicyRules: 'Restarts by exit code. It needs the ContainerRestartRules feature gate.',
    securityContext: "The container's user and privileges. It overrides the pod's.",
    startupProbe: 'The other probes wait until it passes. If it fails, the container is killed.',
    stdin: 'Keeps standard input open.',
    stdinOnce: 'Closes standard input when the first client detaches.',
    terminationMessagePath:
      "The file whose text becomes the container's last message. The default is /dev/termination-log.",
    terminationMessagePolicy:
      'FallbackToLogsOnError takes the end of the log, if the container fails and that file is empty.',
    tty: 'Gives the container a terminal. It needs stdin.',
    volumeDevices: "The pod's block volumes, as devices.",
    volumeMounts: "Where the pod's volumes appear in the container.",
    workingDir: 'The folder to start in.',
  },
  ResourceRequirements: {
    _: 'Amounts of cpu, memory, ephemeral-storage and other resources.',
    claims: "Which of the pod's resourceClaims are used.",
    limits: 'The most that may be used. CPU beyond it is throttled, and memory beyond it gets a process OOM-killed.',
    requests:
      'What the scheduler reserves on the node, whatever is really used. A request that is left out takes the value of its limit.',
  },
  ContainerResizePolicy: {
    _: 'What a resize of one resource does to the container.',
    resourceName: 'cpu or memory.',
    restartPolicy: 'NotRequired, the default, or RestartContainer.',
  },
  ContainerPort: {
    _: 'A port of a container.',
    containerPort: "The port on the pod's address.",
    hostIP: "The node's address to open hostPort on. The default is all of them.",
    hostPort: 'A port to open on the node. Pods that want the same address, port and protocol cannot share a node.',
    name: 'What a Service or a probe may call the port.',
    protocol: 'The default is TCP.',
  },
  EnvVar: {
    _: 'An environment variable.',
    name: "The variable's name.",
    value: 'Its text. Put a number in quotes.',
    valueFrom: 'Takes the text from a ConfigMap, a Secret or a field of the pod instead.',
  },
  VolumeMount: {
    _: "A volume's place in a container.",
    mountPath: 'Where it appears.',
    name: "The name of one of the pod's volumes.",
    readOnly: 'Forbids writing.',
    subPath: 'Mounts only this part of the volume.',
  },
  Probe: {
    _: 'A check that the kubelet repeats.',
    exec: 'Passes if a command in the container exits with 0.',
    failureThreshold: 'How many failures in a row count as failing. The default is 3.',
    grpc: 'Passes if the gRPC health service says that it is serving.',
    httpGet: 'Passes on an HTTP status from 200 to 399.',
    initialDelaySeconds: "The wait between the container's start and the first check.",
    periodSeconds: 'The time between checks. The default is 10.',
    successThreshold:
      'How many passes in a row count as recovering. The default is 1, and only a readiness probe may have more.',
    tcpSocket: 'Passes if the port accepts a connection.',
    terminationGracePeriodSeconds: "The grace period when this probe gets the container killed, in place of the pod's.",
    timeoutSeconds: 'How long a check may take. The default is 1.',
  },
};
