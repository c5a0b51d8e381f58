// The two programs called `stress` in Kubernetes' documentation: the C one (polinux/stress) and vish/stress.

import { QuantityError, quantityValue } from '../api/quantity.ts';
import { SECOND } from '../api/time.ts';
import type { Container } from '../api/types/index.ts';
import { parseImage } from './images.ts';
import type { Demand } from './load.ts';
import { readPeriod } from './period.ts';
import { baseName, firstCommand, optionOf } from './program.ts';

const CORE = 1000;

/** The C program's sizes: its K, M and G are powers of 1024. */
function size(text: string): number {
  const [, amount, unit = ''] = /^(\d+)([bkmg]?)$/.exec(text.toLowerCase()) ?? [];
  return Number(amount ?? 0) * 1024 ** 'bkmg'.indexOf(unit);
}

function quantity(text: string): number {
  try {
    return quantityValue(text);
  } catch (error) {
    if (error instanceof QuantityError) return 0;
    throw error;
  }
}

function argumentsOf(container: Container): readonly string[] {
  const words = firstCommand(container);
  if (baseName(words[0]) === 'stress') return words.slice(1);
  const isEntryPoint = words[0]?.startsWith('-') && baseName(parseImage(container.image).repository) === 'stress';
  return isEntryPoint ? words : [];
}

const usable = (amount: number): number => (Number.isSafeInteger(amount) && amount > 0 ? amount : 0);

/** Empty for any other program. */
export function stressLoad(container: Container): Partial<Demand> {
  const words = argumentsOf(container);
  if (words.length === 0) return {};
  const option = (...names: string[]): string | undefined => optionOf(words, names);
  const workers = usable(Number(option('vm', 'm')));
  // A memory worker that does not hang allocates and frees in a loop, which keeps a core busy.
  const spinning = usable(Number(option('cpu', 'c', 'cpus'))) + (option('vm-hang') === undefined ? workers : 0);
  const cpu = spinning > 0 ? { cpu: spinning * CORE } : {};
  const memory = usable(workers * size(option('vm-bytes') ?? '256M'));
  if (memory > 0) return { ...cpu, memory };

  const ceiling = usable(quantity(option('mem-total') ?? '0'));
  if (ceiling === 0) return cpu;
  const step = usable(quantity(option('mem-alloc-size') ?? '4Ki'));
  const pause = readPeriod(option('mem-alloc-sleep') ?? '1ms');
  if (pause <= 0) return { ...cpu, memory: ceiling };
  return { ...cpu, memory: Math.min(step, ceiling), leak: { rate: (step * SECOND) / pause, ceiling } };
}
