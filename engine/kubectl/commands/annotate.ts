import { lookup } from '../../api/objects.ts';
import { defineCommand } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { CHANGE_CAUSE_ANNOTATION } from '../revisions.ts';
import { readChanges, splitChanges } from '../updating.ts';
import { editMap, KEY_VALUE_FLAGS } from './key-values.ts';

export const annotate = defineCommand({
  name: 'annotate',
  summary: 'Set annotations with KEY=VALUE, and remove them with KEY-.',
  usage: '(TYPE NAME | -f FILE) KEY=VALUE...',
  flags: KEY_VALUE_FLAGS,
  async run(call) {
    const { resources, changes } = splitChanges(call.args, 'annotation');
    const { set, remove } = readChanges(changes);
    const both = remove.filter((key) => set.has(key)).join(', ');
    if (both) {
      throw new KubectlError(`can not both modify and remove the following annotation(s) in the same command: ${both}`);
    }
    await editMap(call, {
      noun: 'annotation',
      resources,
      set,
      remove,
      check(before) {
        const clashes = [...set]
          .filter(([key, value]) => key !== CHANGE_CAUSE_ANNOTATION && (lookup(before, key) ?? value) !== value)
          .map(([key]) => `'${key}' already has a value (${before[key]})`);
        if (call.flags.overwrite || clashes.length === 0) return;
        throw new KubectlError(
          `--overwrite is false but found the following declared annotation(s): ${clashes.join('; ')}`,
        );
      },
      operation: () => 'annotated',
    });
  },
});
