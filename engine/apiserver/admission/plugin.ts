import type { KubeObject, ResourceQuota } from '../../api/types/index.ts';
import type { WriteRequest } from '../request.ts';

/** Each step refuses by throwing an `ApiError`. */
export interface AdmissionPlugin {
  /** As `--disable-admission-plugins` names it. */
  readonly name: string;
  /** Runs before validation, and before a name is generated. */
  readonly admit?: (request: WriteRequest) => void;
  /** Runs on the finished, valid object. */
  readonly validate?: (request: WriteRequest) => void;
  /** Runs last, and returns the quotas with the write added to their usage. */
  readonly charge?: (request: WriteRequest) => ResourceQuota[] | undefined;
  readonly admitDeletion?: (object: KubeObject) => void;
}
