import { structuredPatch } from 'diff';
import { toYaml } from '../../api/manifest/write.ts';
import { compareStrings } from '../../api/objects.ts';
import { formatTime } from '../../api/time.ts';
import type { Kind, KubeObject } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { schemaOf } from '../../apiserver/schema/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { defineCommand } from '../command.ts';
import { FILE_FLAGS, SELECTOR_FLAG } from '../common-flags.ts';
import { ExitError, KubectlError, notSimulated } from '../errors.ts';
import { LAST_APPLIED, lastAppliedOf } from '../last-applied.ts';
import { PatchError } from '../patch/errors.ts';
import { sendPatch } from '../patch/index.ts';
import { threeWayPatch } from '../patch/three-way.ts';
import type { Manifest } from '../recognise.ts';
import { createManifest, type RequestOptions, storedKind, submittedManifests } from '../submit.ts';

/** Finding the shortest diff takes time that grows with the square of its length. */
const MAX_CHANGED_LINES = 2000;

/** What `apply` would store, but for its last-applied annotation, which kubectl leaves as it is. */
function merged(
  cluster: Cluster,
  manifest: Manifest<Kind>,
  live: KubeObject | undefined,
  options: RequestOptions,
): KubeObject {
  if (!live) return createManifest(cluster, manifest, options);
  const { [LAST_APPLIED]: _, ...annotations } = manifest.raw.metadata?.annotations ?? {};
  const wanted = { ...manifest.raw, metadata: { ...manifest.raw.metadata, annotations } };
  try {
    const body = threeWayPatch(
      { lastApplied: lastAppliedOf(live) ?? {}, wanted, live: { ...live } },
      schemaOf(live.kind),
    );
    return sendPatch(cluster, live, { type: 'strategic', body }, options);
  } catch (error) {
    throw error instanceof PatchError ? new KubectlError(error.message) : error;
  }
}

function range(start: number, length: number): string {
  return length === 1 ? `${start}` : `${length === 0 ? start - 1 : start},${length}`;
}

/** kubectl writes both versions to temporary folders, and this is what `diff -u -N` says of one pair of files. */
function unifiedDiff(file: string, before: string, after: string, now: number): string {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_CHANGED_LINES });
  if (!patch) throw notSimulated(`a diff of more than ${MAX_CHANGED_LINES} lines`);
  if (patch.hunks.length === 0) return '';
  const [from, to] = ['LIVE', 'MERGED'].map((version) => `/tmp/${version}-${Math.floor(now / 1000)}/${file}`);
  const time = formatTime(now).replace('T', ' ').replace('Z', '.000000000 +0000');
  const hunks = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
  return [`diff -u -N ${from} ${to}`, `--- ${from}\t${time}`, `+++ ${to}\t${time}`, ...hunks, ''].join('\n');
}

export const diff = defineCommand({
  name: 'diff',
  summary: 'Show what "kubectl apply" would change, and exit with 1 if there is something.',
  usage: '-f FILENAME',
  flags: { ...FILE_FLAGS, ...SELECTOR_FLAG },
  failureStatus: 2,
  async run(call) {
    const { cluster, flags, host, warn } = call;
    const diffs: [file: string, text: string][] = [];
    for (const entry of await submittedManifests({ ...call, flags: { ...flags, validate: 'ignore' } })) {
      if (entry instanceof Error) throw entry;
      const manifest = storedKind(entry);
      const { name = '', namespace } = manifest.raw.metadata ?? {};
      if (name === '') throw new KubectlError('resource name may not be empty');
      const live = cluster.store.get(manifest.kind, name, namespace);
      const after = merged(cluster, manifest, live, { dryRun: true, fieldValidation: 'Warn', warn });
      const file = [KINDS[manifest.kind].apiVersion.replace('/', '.'), manifest.kind, namespace, name].join('.');
      diffs.push([file, unifiedDiff(file, live ? toYaml(live) : '', toYaml(after), cluster.sim.now)]);
    }
    const text = diffs
      .sort(([a], [b]) => compareStrings(a, b))
      .map(([, each]) => each)
      .join('');
    host.out(text);
    if (text !== '') throw new ExitError();
  },
});
