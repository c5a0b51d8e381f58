import { labelValueErrors } from '../../api/names.ts';
import { lookup, sameValue } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { defineCommand } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { dryRunOf } from '../output.ts';
import { readChanges, splitChanges } from '../updating.ts';
import { editMap, KEY_VALUE_FLAGS } from './key-values.ts';

function checkSpec(spec: string): void {
  const [, value = '', ...extra] = spec.split('=');
  if (extra.length > 0) throw new KubectlError(`invalid label spec: ${spec}`);
  const errors = labelValueErrors(value);
  if (errors.length > 0) throw new KubectlError(`invalid label value: ${quote(spec)}: ${errors.join(';')}`);
}

export const label = defineCommand({
  name: 'label',
  summary: 'Set labels with KEY=VALUE, and remove them with KEY-.',
  usage: '(TYPE NAME | -f FILE) KEY=VALUE...',
  flags: KEY_VALUE_FLAGS,
  async run(call) {
    const { flags, host } = call;
    const { resources, changes } = splitChanges(call.args, 'label');
    changes.forEach(checkSpec);
    const { set, remove } = readChanges(changes);
    if (remove.some((key) => set.has(key))) {
      throw new KubectlError('can not both modify and remove a label in the same command');
    }
    const reachesServer = !flags.list && !flags.local && dryRunOf(call) !== 'client';
    await editMap(call, {
      noun: 'label',
      resources,
      set,
      remove,
      check(before) {
        for (const key of remove) {
          if (reachesServer && !Object.hasOwn(before, key)) host.out(`label ${quote(key)} not found.\n`);
        }
        const clashes = [...set]
          .filter(([key, value]) => !flags.overwrite && (lookup(before, key) ?? value) !== value)
          .map(([key]) => new KubectlError(`'${key}' already has a value (${before[key]}), and --overwrite is false`));
        if (clashes.length > 0) throw new AggregateError(clashes);
      },
      operation(before, after) {
        if (sameValue(before, after)) return 'not labeled';
        // kubectl tells a removal by the object having grown shorter.
        return !flags.overwrite && JSON.stringify(after).length < JSON.stringify(before).length
          ? 'unlabeled'
          : 'labeled';
      },
    });
  },
});
