import { HOSTNAME_LABEL } from '../../api/well-known.ts';

const SERVICE = `apiVersion: v1
kind: Service
metadata:
  name: httpbin
  labels:
    app: httpbin
spec:
  selector:
    app: httpbin
  ports:
  - name: http
    port: 80
    targetPort: 80
`;

/** The node failure lab's workload. It prefers one node, so that the lab knows which to disconnect. */
export function httpbinFiles(preferredNode: string): Record<string, string> {
  const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: httpbin
  labels:
    app: httpbin
spec:
  replicas: 1
  selector:
    matchLabels:
      app: httpbin
  template:
    metadata:
      labels:
        app: httpbin
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: ${HOSTNAME_LABEL}
                operator: In
                values:
                - ${preferredNode}
      containers:
      - name: httpbin
        image: kennethreitz/httpbin
        ports:
        - containerPort: 80
`;
  return { 'manifests/httpbin/deployment.yaml': deployment, 'manifests/httpbin/service.yaml': SERVICE };
}
