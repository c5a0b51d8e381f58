import { defineCommand } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { parseLabelSelector } from '../../generators/label-selector.ts';
import { resultPrinter } from '../../output.ts';
import { saveObject } from '../../updating.ts';
import { changeRecorder, RECORD_FLAG } from '../record.ts';
import { chosenObjects, SET_FLAGS } from './pod-spec.ts';

export const setSelector = defineCommand({
  name: 'selector',
  summary: "Replace a Service's selector.",
  usage: '(TYPE NAME | -f FILE) KEY=VALUE[,KEY=VALUE...]',
  flags: { ...SET_FLAGS, ...RECORD_FLAG },
  async run(call) {
    const record = changeRecorder(call);
    const text = call.args.at(-1);
    if (text === undefined) throw new KubectlError('one selector is required');
    const { matchLabels: selector, matchExpressions = [] } = parseLabelSelector(text);
    const print = await resultPrinter(call);
    for (const object of (await chosenObjects(call, call.args.slice(0, -1))) ?? []) {
      if (object.kind !== 'Service') throw new KubectlError('setting a selector is only supported for Services');
      if (matchExpressions.length > 0) {
        const terms = matchExpressions.map(
          ({ key, operator, values = [] }) => `{${key} ${operator} [${values.join(' ')}]}`,
        );
        throw new KubectlError(`match expression [${terms.join(' ')}] not supported on this object`);
      }
      const changed = record({ ...object, spec: { ...object.spec, selector } });
      print(call.flags.local ? changed : saveObject(call, changed), 'selector updated');
    }
  },
});
