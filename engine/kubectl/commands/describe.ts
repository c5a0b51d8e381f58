import { ApiError } from '../../apiserver/errors.ts';
import { defineCommand } from '../command.ts';
import { ALL_NAMESPACES_FLAG, CHUNK_SIZE_FLAG, FILE_FLAGS, SELECTOR_FLAG } from '../common-flags.ts';
import { describeObject } from '../describe/index.ts';
import { KubectlError } from '../errors.ts';
import { fetchTarget, selectObjects } from '../resources.ts';

export const describe = defineCommand({
  name: 'describe',
  summary: 'Show the details of objects, with their events.',
  usage: '(TYPE [NAME_PREFIX | -l SELECTOR] | TYPE/NAME | -f FILE)',
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...ALL_NAMESPACES_FLAG,
    ...CHUNK_SIZE_FLAG,
    'show-events': { type: 'boolean', default: true, help: 'List the events about each object.' },
  },
  async run(call) {
    const { args, flags, host, cluster } = call;
    if (args.length === 0 && flags.filename.length === 0) {
      throw new KubectlError(
        'You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.',
      );
    }
    const failures: unknown[] = [];
    const { objects, targets } = await selectObjects(
      { ...call, fail: (error) => failures.push(error) },
      { typeMeansAll: true },
    );

    // A name that matches nothing is tried as a prefix.
    const [target] = targets;
    const isMissing = failures[0] instanceof ApiError && failures[0].reason === 'NotFound';
    if (isMissing && target && targets.length === 1 && args.length === 2) {
      const matches = fetchTarget(call, { ...target, name: undefined }).filter(({ metadata }) =>
        metadata.name.startsWith(target.name ?? ''),
      );
      for (const object of matches) host.out(`${describeObject(object, cluster, flags['show-events'])}\n`);
      if (matches.length > 0) return;
    }

    for (const [index, object] of objects.entries()) {
      host.out(`${index > 0 ? '\n\n' : ''}${describeObject(object, cluster, flags['show-events'])}`);
    }
    if (objects.length + failures.length === 0) {
      host.err(
        flags['all-namespaces'] ? 'No resources found\n' : `No resources found in ${call.namespace} namespace.\n`,
      );
    }
    failures.forEach(call.fail);
  },
});
