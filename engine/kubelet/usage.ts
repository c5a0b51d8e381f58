// What containers and nodes use. No code runs, so every figure is made up, and all of them come from here.
import { lookup } from '../api/objects.ts';
import { milliValue, QuantityError, quantityValue } from '../api/quantity.ts';
import { quote } from '../api/quote.ts';
import type { Pod } from '../api/types/index.ts';
import type { RuntimeContainer } from './inspect.ts';
import { allContainers } from './runs.ts';

export const USAGE_ANNOTATION = 'schedlab.dev/usage';
export const MEBIBYTE = 1024 * 1024;

export interface Usage {
  /** In thousandths of a core. */
  readonly cpu: number;
  /** In bytes. */
  readonly memory: number;
}

const IDLE_CONTAINER: Usage = { cpu: 1, memory: 4 * MEBIBYTE };
/** The operating system, the kubelet and the container runtime. */
const IDLE_NODE: Usage = { cpu: 40, memory: 400 * MEBIBYTE };

export function totalUsage(parts: readonly Usage[]): Usage {
  return parts.reduce((a, b) => ({ cpu: a.cpu + b.cpu, memory: a.memory + b.memory }), { cpu: 0, memory: 0 });
}

function readAmount(text: string, read: (quantity: string) => number): number {
  try {
    const value = read(text);
    if (value >= 0 && Number.isSafeInteger(value)) return value;
  } catch (error) {
    if (!(error instanceof QuantityError)) throw error;
  }
  throw new QuantityError(`${quote(text)} is not an amount that a container can use`);
}

function parseUsage(text: string): Partial<Usage> {
  const entries = text.split(',').map((part) => {
    const [, name, amount = ''] = /^(cpu|memory)=(.+)$/.exec(part.trim()) ?? [];
    if (!name) throw new QuantityError(`${quote(part.trim())} is not cpu=AMOUNT or memory=AMOUNT`);
    return [name, readAmount(amount, name === 'cpu' ? milliValue : quantityValue)];
  });
  return Object.fromEntries(entries);
}

/** What a pod's annotation claims for each of its containers. One that cannot be read claims nothing. */
export function declaredUsage({ metadata }: Pod): { usage: Partial<Usage>; warning?: string } {
  const text = lookup(metadata.annotations, USAGE_ANNOTATION);
  try {
    return { usage: text === undefined ? {} : parseUsage(text) };
  } catch (error) {
    if (!(error instanceof QuantityError)) throw error;
    const subject = `the ${USAGE_ANNOTATION} annotation of pod ${metadata.namespace}/${metadata.name}`;
    return { usage: {}, warning: `${subject} is ignored: ${error.message}. Write it like "cpu=250m,memory=300Mi"` };
  }
}

/** What a running container uses now. Its CPU is throttled at its limit. */
export function containerUsage({ pod, name }: RuntimeContainer): Usage {
  const { cpu, memory } = { ...IDLE_CONTAINER, ...declaredUsage(pod).usage };
  const limit = allContainers(pod).find((each) => each.name === name)?.resources?.limits?.cpu;
  // A limit of 0 is no limit.
  return { cpu: Math.min(cpu, milliValue(limit ?? '0') || cpu), memory };
}

export function nodeUsage(running: readonly RuntimeContainer[]): Usage {
  return totalUsage([IDLE_NODE, ...running.map(containerUsage)]);
}
