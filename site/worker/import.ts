import type { Problem } from '#engine/import/dump.ts';
import { checkSize, clusterFromDump, type Dump, DumpError, type Imported, readDump } from '#engine/import/index.ts';

/** An error's fields do not survive the way to the page, so a refusal is a result. */
export type ImportResult = Omit<Imported, 'cluster'> | { readonly problem: Problem };

/** Reads a file or a pasted text, or reports again on a cluster that was imported before. */
export async function tryImport(source: Blob | Dump): Promise<ImportResult> {
  try {
    if (source instanceof Blob) checkSize(source.size);
    const dump = source instanceof Blob ? readDump(new Uint8Array(await source.arrayBuffer())) : source;
    const { objects, report } = clusterFromDump(dump);
    return { objects, report };
  } catch (error) {
    if (error instanceof DumpError) return { problem: error.problem };
    throw error;
  }
}
