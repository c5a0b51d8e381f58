import { forbidden } from '../errors.ts';
import type { AdmissionPlugin } from './plugin.ts';

/** RuntimeClasses are not simulated, so this is the plugin of a cluster that has none. */
export const runtimeClass: AdmissionPlugin = {
  name: 'RuntimeClass',
  admit({ object: pod, old }) {
    if (pod.kind !== 'Pod' || old || pod.spec.runtimeClassName === undefined) return;
    throw forbidden(pod, `pod rejected: RuntimeClass ${JSON.stringify(pod.spec.runtimeClassName)} not found`);
  },
  validate({ object: pod, old }) {
    if (pod.kind !== 'Pod' || old || !pod.spec.overhead) return;
    throw forbidden(pod, 'pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead');
  },
};
