// What a container tries to use. No code runs, so it comes from the pod's annotation or the arguments of `stress`.

import { lookup, sameValue } from '../api/objects.ts';
import { milliValue, QuantityError, quantityValue } from '../api/quantity.ts';
import { quote } from '../api/quote.ts';
import { SECOND } from '../api/time.ts';
import type { Container, Pod } from '../api/types/index.ts';
import { readPeriod } from './period.ts';
import { stressLoad } from './stress.ts';

export const USAGE_ANNOTATION = 'schedlab.dev/usage';
export const MEBIBYTE = 1024 * 1024;

export interface Demand {
  /** In millicores. */
  readonly cpu: number;
  /** What it wants instead for the last quarter of every `period` milliseconds. */
  readonly spike?: { readonly cpu: number; readonly period: number };
  /** In bytes. */
  readonly memory: number;
  /** Bytes added each second, up to `ceiling` in all. */
  readonly leak?: { readonly rate: number; readonly ceiling?: number };
}

export interface Load extends Demand {
  /** When its spikes and its leak are timed from. */
  readonly since: number;
}

const IDLE: Demand = { cpu: 1, memory: 4 * MEBIBYTE };
const QUIET_PART = 0.75;

function readAmount(text: string, read: (quantity: string) => number): number {
  try {
    const value = read(text);
    if (value >= 0 && Number.isSafeInteger(value)) return value;
  } catch (error) {
    if (!(error instanceof QuantityError)) throw error;
  }
  throw new QuantityError(`${quote(text)} is not an amount that a container can use`);
}

function readCpu(text: string): Partial<Demand> {
  const [, base = text, peak, every = ''] = /^(.+)~(.+)\/(.+)$/.exec(text) ?? [];
  const cpu = readAmount(base, milliValue);
  if (peak === undefined) return { cpu };
  const period = readPeriod(every);
  if (period < SECOND) throw new QuantityError(`${quote(every)} is not a period of 1s or more`);
  return { cpu, spike: { cpu: readAmount(peak, milliValue), period } };
}

function readMemory(text: string): Partial<Demand> {
  const [, base = text, growth, unit] = /^(.+)\+(.+)\/([sm])$/.exec(text) ?? [];
  const memory = readAmount(base, quantityValue);
  if (growth === undefined) return { memory };
  return { memory, leak: { rate: readAmount(growth, quantityValue) / (unit === 'm' ? 60 : 1) } };
}

function parseUsage(text: string): Partial<Demand> {
  const parts = text.split(',').map((part) => {
    const [, name, amount = ''] = /^(cpu|memory)=(.+)$/.exec(part.trim()) ?? [];
    if (!name) throw new QuantityError(`${quote(part.trim())} is not cpu=AMOUNT or memory=AMOUNT`);
    return name === 'cpu' ? readCpu(amount) : readMemory(amount);
  });
  return Object.assign({}, ...parts);
}

/** What a pod's annotation claims for each of its containers. One that cannot be read claims nothing. */
export function declaredUsage({ metadata }: Pod): { usage: Partial<Demand>; warning?: string } {
  const text = lookup(metadata.annotations, USAGE_ANNOTATION);
  try {
    return { usage: text === undefined ? {} : parseUsage(text) };
  } catch (error) {
    if (!(error instanceof QuantityError)) throw error;
    const subject = `the ${USAGE_ANNOTATION} annotation of pod ${metadata.namespace}/${metadata.name}`;
    return { usage: {}, warning: `${subject} is ignored: ${error.message}. Write it like "cpu=250m,memory=300Mi"` };
  }
}

/** A container's load from `now` on. A leak that `former` already had goes on from where it is. */
export function loadOf(pod: Pod, container: Container, now: number, former?: Load): Load {
  const { usage } = declaredUsage(pod);
  const { leak, ...stress } = stressLoad(container);
  const demand = { ...IDLE, ...stress, ...(leak && usage.memory === undefined && { leak }), ...usage };
  const kept = former && { ...demand, since: former.since };
  if (former && sameValue(kept, former)) return former;
  const isSameLeak = demand.leak && demand.memory === former?.memory && sameValue(demand.leak, former.leak);
  return kept && isSameLeak ? kept : { ...demand, since: now };
}

export function cpuAt({ cpu, spike, since }: Load, time: number): number {
  return spike && (time - since) % spike.period >= QUIET_PART * spike.period ? spike.cpu : cpu;
}

/** The instants between `from` and `to` at which a spike begins or ends. */
export function spikeEdges({ spike, since }: Load, from: number, to: number): number[] {
  if (!spike) return [];
  const edges: number[] = [];
  for (let start = from - ((from - since) % spike.period); start < to; start += spike.period) {
    edges.push(start, start + QUIET_PART * spike.period);
  }
  return edges.filter((time) => time > from && time < to);
}

export function memoryAt({ memory, leak, since }: Load, time: number): number {
  if (!leak) return memory;
  return Math.min(memory + Math.floor((leak.rate * (time - since)) / SECOND), leak.ceiling ?? Number.MAX_SAFE_INTEGER);
}

export function totalMemory(loads: readonly Load[], time: number): number {
  return loads.reduce((sum, load) => sum + memoryAt(load, time), 0);
}

/** The first instant from `now` at which `loads` may be over `limit` together. It is early if a leak stops growing. */
export function exceedsAt(loads: readonly Load[], limit: number, now: number): number {
  const room = limit - totalMemory(loads, now);
  if (room < 0) return now;
  const growing = loads.filter((load) => memoryAt(load, now) !== load.leak?.ceiling);
  const rate = growing.reduce((sum, { leak }) => sum + (leak?.rate ?? 0), 0);
  return now + Math.ceil(((room + 1) * SECOND) / rate);
}
