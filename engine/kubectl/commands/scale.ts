import type { Deployment, KubeObject, ReplicaSet, StatefulSet } from '../../api/types/index.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { defineCommand } from '../command.ts';
import { ALL_FLAG, DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../common-flags.ts';
import { KubectlError } from '../errors.ts';
import { dryRunOf, resultPrinter } from '../output.ts';
import { selectObjects } from '../resources.ts';
import { joinMessages, latest, saveObject } from '../updating.ts';
import { TIMED_OUT } from '../waiting.ts';
import { changeRecorder, RECORD_FLAG } from './record.ts';

type Scalable = Deployment | ReplicaSet | StatefulSet;

function scalable(object: KubeObject): Scalable {
  if (object.kind === 'Deployment' || object.kind === 'ReplicaSet' || object.kind === 'StatefulSet') return object;
  throw new ApiError('NotFound', 'the server could not find the requested resource');
}

function checkPrecondition(name: string, expected: string | number | false, actual: string | number): void {
  if (expected !== false && expected !== actual)
    throw new KubectlError(`Expected ${name} to be ${expected}, was ${actual}`);
}

export const scale = defineCommand({
  name: 'scale',
  summary: 'Set the number of replicas of a Deployment, ReplicaSet or StatefulSet.',
  usage: '--replicas=COUNT (TYPE NAME | -f FILE)',
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...ALL_FLAG,
    ...OUTPUT_FLAGS,
    ...DRY_RUN_FLAG,
    ...RECORD_FLAG,
    replicas: { type: 'int', help: 'The number wanted. Required.' },
    'current-replicas': { type: 'int', default: -1, help: 'Fail unless this is the number now.' },
    'resource-version': { type: 'string', help: 'Fail unless the object is at this version.' },
    timeout: { type: 'duration', help: 'Wait this long for the pods to exist.' },
  },
  async run(call) {
    const { flags, cluster, host } = call;
    const { replicas, 'current-replicas': current, 'resource-version': version } = flags;
    const record = changeRecorder(call);
    if (!call.given.has('replicas')) throw new KubectlError('required flag(s) "replicas" not set');
    if (replicas < 0) {
      throw new KubectlError('The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0');
    }
    if (current < -1) throw new KubectlError('The --current-replicas must specify an integer of -1 or greater');
    const print = await resultPrinter(call);
    const dryRun = dryRunOf(call);

    const failures: Error[] = [];
    const { objects } = await selectObjects({ ...call, fail: (error) => failures.push(error as Error) });
    if (objects.length === 0) {
      throw new KubectlError(
        `no objects passed to scale ${joinMessages(failures.map(({ message }) => message))}`.trim(),
      );
    }
    if (version && objects.length > 1) throw new KubectlError('cannot use --resource-version with multiple resources');

    for (const found of objects) {
      if (dryRun !== 'client') {
        const object = scalable(latest(cluster, found) ?? found);
        checkPrecondition('replicas', current >= 0 && current, object.spec.replicas);
        checkPrecondition('resource version', version || false, object.metadata.resourceVersion);
        saveObject(call, record({ ...object, spec: { ...object.spec, replicas } } as Scalable));
        const isScaled = (): boolean => (latest(cluster, object)?.status.replicas ?? 0) === replicas;
        if (flags.timeout > 0 && dryRun === 'none' && !(await host.clock.waitUntil(isScaled, flags.timeout))) {
          throw new KubectlError(TIMED_OUT);
        }
      }
      // kubectl scales through a subresource, so all it has to print is the object as it was.
      print(found, 'scaled');
    }
    failures.forEach(call.fail);
  },
});
