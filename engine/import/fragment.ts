import { isJsonObject } from '../api/manifest/json.ts';
import { toYaml } from '../api/manifest/write.ts';
import { decode } from '../apiserver/decode.ts';
import { ApiError } from '../apiserver/errors.ts';

const CONTAINER = { name: 'app', image: 'nginx' };

function isPodSpec(spec: object): boolean {
  try {
    decode('Pod', { spec }, { fieldValidation: 'Strict' });
    return true;
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}

/** A Pod's manifest around a piece of a pod's spec, of its affinity or of a container, if that is what it is. */
export function podAround(fragment: unknown): string | undefined {
  if (!isJsonObject(fragment) || 'kind' in fragment || Object.keys(fragment).length === 0) return undefined;
  const readings = [
    fragment,
    ...(Object.keys(fragment).length === 1 && isJsonObject(fragment.spec) ? [fragment.spec] : []),
    { affinity: fragment },
    { containers: [{ ...CONTAINER, ...fragment }] },
  ];
  const spec = readings.find(isPodSpec);
  const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'pasted' } };
  return spec && toYaml({ ...pod, spec: { containers: [CONTAINER], ...spec } });
}
