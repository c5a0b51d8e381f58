import { ManifestSyntaxError, readDocuments } from '../api/manifest/read.ts';
import { toYaml } from '../api/manifest/write.ts';
import { lookup, sameValue } from '../api/objects.ts';

export const KUBELET_CONFIG_PATH = '/var/lib/kubelet/config.yaml';
/** Where kubeadm's systemd unit looks for extra flags. */
export const KUBELET_FLAGS_PATH = '/etc/default/kubelet';
export const MANIFEST_FOLDER = '/etc/kubernetes/manifests';
export const KUBELET_PORT = 10250;

const DEFAULTS = {
  apiVersion: 'kubelet.config.k8s.io/v1beta1',
  cgroupDriver: 'systemd',
  clusterDNS: ['10.96.0.10'],
  clusterDomain: 'cluster.local',
  healthzBindAddress: '127.0.0.1',
  healthzPort: 10248,
  kind: 'KubeletConfiguration',
  rotateCertificates: true,
  staticPodPath: MANIFEST_FOLDER,
};

export const KUBELET_CONFIG = toYaml(DEFAULTS);

export interface KubeletConfig {
  readonly staticPodPath?: string;
  /** Settings that were changed, and that a real kubelet would act on. */
  readonly notSimulated: readonly string[];
}

/** The kubelet cannot start. */
export class ConfigError extends Error {
  constructor(problem: string) {
    super(`failed to load kubelet config file, path: ${KUBELET_CONFIG_PATH}, error: ${problem}`);
  }
}

function readConfigFile(text: string | undefined): Record<string, unknown> {
  if (text === undefined) throw new ConfigError(`open ${KUBELET_CONFIG_PATH}: no such file or directory`);
  try {
    const config: Record<string, unknown> = Object(readDocuments(text)[0]);
    if (config.kind === DEFAULTS.kind && config.apiVersion === DEFAULTS.apiVersion) return config;
    throw new ConfigError(`failed to decode: expected kind ${DEFAULTS.kind} in version ${DEFAULTS.apiVersion}`);
  } catch (error) {
    throw error instanceof ManifestSyntaxError ? new ConfigError(`failed to decode: ${error.message}`) : error;
  }
}

/** Reads what a starting kubelet reads. A flag wins over the file. */
export function loadConfig(files: Readonly<Record<string, string>>): KubeletConfig {
  const { staticPodPath, ...settings } = readConfigFile(files[KUBELET_CONFIG_PATH]);
  if (typeof (staticPodPath ?? '') !== 'string')
    throw new ConfigError('failed to decode: staticPodPath is not a string');
  const extraArgs = /^KUBELET_EXTRA_ARGS=(.*)/m.exec(files[KUBELET_FLAGS_PATH] ?? '')?.[1] ?? '';
  const path = /--pod-manifest-path[= ]([^\s"']+)/.exec(extraArgs)?.[1] ?? String(staticPodPath ?? '');
  return {
    staticPodPath: path.replace(/(?<=.)\/$/, '') || undefined,
    notSimulated: [
      ...Object.keys(settings).filter((name) => !sameValue(settings[name], lookup<unknown>(DEFAULTS, name))),
      ...(extraArgs.match(/--[\w-]+/g) ?? []).filter((flag) => flag !== '--pod-manifest-path'),
    ],
  };
}
