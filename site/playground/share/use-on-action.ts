import { useEffect } from 'preact/hooks';
import type { Bench } from '../../workspace/bench.ts';

/** Calls back on a new bench and after each of the reader's actions, when a link or an export is out of date. */
export function useOnAction(bench: Bench, callback: () => void): void {
  useEffect(() => {
    let { journal } = bench;
    callback();
    return bench.store.subscribe(() => {
      if (journal !== bench.journal) callback();
      journal = bench.journal;
    });
  }, [bench]);
}
