import { controllerReference, keyOf, sameValue } from '../../api/objects.ts';
import type { ControllerRevision, DaemonSet, StatefulSet } from '../../api/types/index.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { Claims } from './claims.ts';
import { type Children, indexChildren, type WorkloadContext } from './context.ts';
import { nameWithHash, templateHash } from './template-hash.ts';

export const REVISION_HASH_LABEL = 'controller-revision-hash';

type Versioned = DaemonSet | StatefulSet;

export function revisionHash({ metadata }: ControllerRevision): string {
  return metadata.labels?.[REVISION_HASH_LABEL] ?? metadata.name;
}

/** A workload's past and present templates, kept as ControllerRevisions. */
export class History {
  readonly #context: WorkloadContext;
  readonly #revisions: Children<ControllerRevision>;
  readonly #claims: Claims<Versioned['kind'], ControllerRevision>;

  constructor(context: WorkloadContext, kind: Versioned['kind'], queue: WorkQueue) {
    this.#context = context;
    this.#revisions = indexChildren(context.store, 'ControllerRevision');
    this.#claims = new Claims(context, kind, this.#revisions, queue);
    context.store.watch('ControllerRevision', ({ before }) => {
      const owner = this.#claims.ownerOf(before);
      if (owner) queue.add(keyOf(owner));
    });
  }

  /** The revision of the owner's template: a new one, or an old one moved to the front after a rollback. */
  current(owner: Versioned): ControllerRevision {
    const { api, store } = this.#context;
    this.#claims.settle(owner);
    const { template } = owner.spec;
    const data = { spec: { template: { ...template, $patch: 'replace' as const } } };
    const revisions = this.#oldestFirst(owner);
    const existing = revisions.findLast((each) => sameValue(each.data, data));
    const latest = revisions.at(-1);
    const revision = (latest?.revision ?? 0) + 1;
    if (existing) return existing === latest ? existing : api.update({ ...existing, revision });

    const { name, namespace, annotations } = owner.metadata;
    let hash = templateHash(template);
    for (let collisions = 1; store.get('ControllerRevision', nameWithHash(name, hash), namespace); collisions++) {
      hash = templateHash(template, collisions);
    }
    const hashLabel = owner.kind === 'StatefulSet' ? 'controller.kubernetes.io/hash' : REVISION_HASH_LABEL;
    const labels = { ...template.metadata.labels, [hashLabel]: hash };
    const ownerReferences = [controllerReference(owner)];
    const metadata = { name: nameWithHash(name, hash), namespace, labels, annotations, ownerReferences };
    return api.create<'ControllerRevision'>({ kind: 'ControllerRevision', metadata, data, revision });
  }

  /** Deletes the oldest revisions beyond the owner's limit, but none that a pod still runs. */
  prune(owner: Versioned): void {
    const old = this.#oldestFirst(owner).slice(0, -1);
    const limit = owner.spec.revisionHistoryLimit;
    if (old.length <= limit || limit < 0) return;
    const live = new Set(this.#context.pods.of(owner).map(({ metadata }) => metadata.labels?.[REVISION_HASH_LABEL]));
    if (owner.kind === 'StatefulSet') live.add(owner.status.currentRevision);
    const unused = old.filter((revision) => !live.has(revisionHash(revision)));
    // Revisions in use count towards a DaemonSet's limit, and not towards a StatefulSet's.
    const excess = Math.max(0, (owner.kind === 'StatefulSet' ? unused : old).length - limit);
    for (const revision of unused.slice(0, excess)) this.#context.api.delete(revision);
  }

  #oldestFirst(owner: Versioned): ControllerRevision[] {
    return this.#revisions.of(owner).sort((a, b) => a.revision - b.revision);
  }
}
