export const KUBELET_CONFIG_PATH = '/var/lib/kubelet/config.yaml';
export const MANIFEST_FOLDER = '/etc/kubernetes/manifests';
export const KUBELET_PORT = 10250;

export const KUBELET_CONFIG = `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
clusterDNS:
- 10.96.0.10
clusterDomain: cluster.local
healthzBindAddress: 127.0.0.1
healthzPort: 10248
rotateCertificates: true
staticPodPath: ${MANIFEST_FOLDER}
`;
