import { defineCommand } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { changeRecorder, RECORD_FLAG } from '../record.ts';
import { chosenObjects, editPodSpecs, SET_FLAGS } from './pod-spec.ts';

export const setServiceAccount = defineCommand({
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: 'Change the ServiceAccount of a pod template.',
  usage: '(TYPE NAME | -f FILE) SERVICE_ACCOUNT',
  flags: { ...SET_FLAGS, ...RECORD_FLAG },
  async run(call) {
    const record = changeRecorder(call);
    const name = call.args.at(-1);
    if (name === undefined) throw new KubectlError('serviceaccount is required');
    await editPodSpecs(call, (await chosenObjects(call, call.args.slice(0, -1))) ?? [], {
      operation: 'serviceaccount updated',
      refusal: 'failed to patch ServiceAccountName',
      reportsUnchanged: true,
      record,
      edit(_containers, _owner, spec) {
        spec.serviceAccountName = name;
      },
    });
  },
});
