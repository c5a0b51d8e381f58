import { quote } from '../../api/quote.ts';
import { SECOND } from '../../api/time.ts';
import type { Condition, KubeObject } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import {
  ALL_FLAG,
  ALL_NAMESPACES_FLAG,
  FIELD_SELECTOR_FLAG,
  FILE_FLAGS,
  OUTPUT_FLAGS,
  SELECTOR_FLAG,
} from '../common-flags.ts';
import { KubectlError } from '../errors.ts';
import type { Flags } from '../flags.ts';
import { findResults } from '../jsonpath/evaluate.ts';
import { goText } from '../jsonpath/go-values.ts';
import { parseTemplate, relaxPath } from '../jsonpath/parse.ts';
import { typedName } from '../kinds.ts';
import { resultPrinter } from '../output.ts';
import { fetchTarget, resolveTargets, selectObjects, type Target } from '../resources.ts';
import { latest } from '../updating.ts';
import { Deadline, TIMED_OUT, timedOutOn } from '../waiting.ts';

const FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAG,
  ...FIELD_SELECTOR_FLAG,
  ...ALL_FLAG,
  ...ALL_NAMESPACES_FLAG,
  ...OUTPUT_FLAGS,
  for: { type: 'string', help: "create, delete, condition=NAME[=VALUE] or jsonpath='{PATH}'[=VALUE]." },
  timeout: {
    type: 'duration',
    default: 30 * SECOND,
    help: 'How long to wait. Zero looks once; a negative time has no end.',
  },
} as const satisfies Flags;
type Call = Invocation<typeof FLAGS>;

type Test = (object: KubeObject) => boolean;

/** A condition that was judged on an older generation of the object does not count. */
function conditionTest(text: string): Test {
  const [type, wanted = 'true'] = text.toLowerCase().split(/=(.*)/s);
  return (object) => {
    const status: { conditions?: Condition[]; observedGeneration?: number } =
      'status' in object ? (object.status as object) : {};
    const condition = status.conditions?.find((each) => each.type.toLowerCase() === type);
    const observed = condition?.observedGeneration ?? status.observedGeneration ?? Number.POSITIVE_INFINITY;
    return condition?.status.toLowerCase() === wanted && observed >= (object.metadata.generation ?? 0);
  };
}

function jsonPathTest(text: string): Test {
  const example = "--for=jsonpath='{.status.readyReplicas}'";
  const [path = '', typed, ...extra] = text.split(/(?<!=)=(?!=)/);
  if (extra.length > 0) throw new KubectlError(`jsonpath wait format must be ${example}=3 or ${example}`);
  const wanted = typed?.replace(/^['"]+|['"]+$/g, '');
  if (wanted === '') throw new KubectlError(`jsonpath wait has to have a value after equal sign, like ${example}=3`);
  const template = parseTemplate(relaxPath(path));
  return (object) => {
    const [values = []] = findResults(template, object);
    if (values.length > 1) throw new KubectlError('given jsonpath expression matches more than one value');
    if (values.length === 0 || wanted === undefined) return values.length > 0;
    const [value] = values;
    if (typeof value === 'object' && value !== null) {
      throw new KubectlError('jsonpath leads to a nested object or list which is not supported');
    }
    return goText(value).trim() === wanted.trim();
  };
}

function parseGoal(text: string): Test | 'create' | 'delete' {
  const word = text.toLowerCase();
  if (word === 'create' || word === 'delete') return word;
  if (text.startsWith('condition=')) return conditionTest(text.slice('condition='.length));
  if (text.startsWith('jsonpath=')) return jsonPathTest(text.slice('jsonpath='.length));
  throw new KubectlError(`unrecognized condition: ${quote(text)}`);
}

async function awaitCreation(call: Call, deadline: Deadline): Promise<void> {
  const targets = await resolveTargets(call);
  const exists = (target: Target): boolean =>
    target.name === undefined
      ? fetchTarget(call, target).length > 0
      : call.cluster.store.get(target.kind, target.name, target.namespace) !== undefined;
  const allExist = (): boolean => targets.every(exists);
  if (allExist()) return;
  if (call.flags.timeout === 0 || !(await deadline.until(allExist, () => 'the object to be created'))) {
    throw new KubectlError(TIMED_OUT);
  }
}

export const wait = defineCommand({
  name: 'wait',
  summary: 'Wait until objects meet a condition.',
  usage: '--for=CONDITION (TYPE/NAME | TYPE -l SELECTOR | -f FILE)',
  flags: FLAGS,
  async run(call) {
    const { flags, cluster } = call;
    const print = await resultPrinter(call);
    const goal = parseGoal(flags.for);
    const deadline = new Deadline(call, Math.max(flags.timeout, 0));
    if (goal === 'create') await awaitCreation(call, deadline);
    const { objects, targets } = await selectObjects(call, { ignoreNotFound: goal === 'delete' });
    if (objects.length === 0 && goal !== 'delete' && targets.every(({ name }) => name === undefined)) {
      throw new KubectlError('no matching resources found');
    }

    async function waitFor(object: KubeObject): Promise<void> {
      const { kind, metadata } = object;
      // A pod that is replaced under the same name can still meet the condition.
      const current = (): KubeObject | undefined => cluster.store.get(kind, metadata.name, metadata.namespace);
      function isMet(): boolean {
        if (goal === 'delete') return !latest(cluster, object);
        const stored = current();
        return stored !== undefined && (goal === 'create' || goal(stored));
      }
      if (flags.timeout === 0) {
        if (!isMet()) throw new KubectlError(`condition not met for ${KINDS[kind].plural}/${metadata.name}`);
      } else if (deadline.remaining === 0 || !(await deadline.until(isMet, () => typedName(object)))) {
        // Once one object has used up the time, kubectl fails the rest without looking.
        throw timedOutOn(object);
      }
      print(current() ?? object, 'condition met');
    }
    for (const object of objects) await waitFor(object).catch(call.fail);
  },
});
