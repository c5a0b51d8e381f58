import { canonicalQuantity, QuantityError } from '../../../api/quantity.ts';
import type { ResourceList } from '../../../api/types/index.ts';
import { defineCommand } from '../../command.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import { changeRecorder, RECORD_FLAG } from '../record.ts';
import { CONTAINERS_FLAG, chosenObjects, containersMatching, editPodSpecs, SET_FLAGS } from './pod-spec.ts';

function parseResourceList(text: string): ResourceList | undefined {
  if (text === '') return undefined;
  const entries = text.split(',').map((pair) => {
    const [name, amount, ...extra] = pair.split('=');
    if (amount === undefined || extra.length > 0) {
      throw new KubectlError(`Invalid argument syntax ${pair}, expected <resource>=<value>`);
    }
    try {
      return [name, canonicalQuantity(amount)];
    } catch (error) {
      throw error instanceof QuantityError ? new KubectlError(error.message) : error;
    }
  });
  return Object.fromEntries(entries);
}

export const setResources = defineCommand({
  name: 'resources',
  summary: 'Change the requests and limits of containers.',
  usage: '(TYPE NAME | -f FILE) [--requests=REQUESTS] [--limits=LIMITS]',
  flags: {
    ...SET_FLAGS,
    ...SELECTOR_FLAG,
    ...CONTAINERS_FLAG,
    ...RECORD_FLAG,
    limits: { type: 'string', help: 'As in cpu=200m,memory=512Mi.' },
    requests: { type: 'string', help: 'As in cpu=100m,memory=256Mi.' },
  },
  async run(call) {
    const { flags } = call;
    const record = changeRecorder(call);
    const objects = await chosenObjects(call, call.args);
    if (!objects) return;
    const [limits, requests] = [parseResourceList(flags.limits), parseResourceList(flags.requests)];
    if (!limits && !requests) {
      throw new KubectlError('you must specify an update to requests or limits (in the form of --requests/--limits)');
    }
    await editPodSpecs(call, objects, {
      operation: 'resource requirements updated',
      refusal: 'failed to patch resources update to pod template',
      record,
      edit(containers) {
        const chosen = containersMatching(containers, flags.containers);
        if (chosen.length === 0) throw new KubectlError(`error: unable to find container named ${flags.containers}`);
        for (const { resources } of chosen) {
          if (limits) resources.limits = { ...resources.limits, ...limits };
          if (requests) resources.requests = { ...resources.requests, ...requests };
        }
      },
    });
  },
});
