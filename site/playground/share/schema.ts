import * as z from 'zod/mini';
import { HOUR, SECOND } from '#engine/api/time.ts';
import type { Preset } from '#engine/cluster/presets.ts';
import type { Setup } from '../setup.ts';

const MAX_TIME = 10 * 365 * 24 * HOUR;
/** The last instant of the year 9999, beyond which a timestamp cannot be written. */
const MAX_DATE = 253_402_300_799_999;
/** Listed again, because importing the presets would bring the whole engine into the page. */
const PRESETS: { readonly [Name in Preset]: Name } = { kubeadm: 'kubeadm', kind: 'kind', bare: 'bare', empty: 'empty' };

const upTo = (limit: number) => z.number().check(z.gte(0), z.lte(limit));
const time = upTo(MAX_TIME);
const seconds = upTo(MAX_TIME / SECOND);
const words = z.union([z.string(), z.array(z.string())]);

/** The rest of an object is checked in the worker, as a dump is. */
const named = z.looseObject({ kind: z.string(), metadata: z.looseObject({ name: z.string() }) });

const start = z.union([
  // With no dot, colon or percent sign, the name cannot lead out of the site's folder of scenarios.
  z.strictObject({ scenario: z.string().check(z.regex(/^[a-z0-9-]+(\/[a-z0-9-]+){1,2}$/)) }),
  z.strictObject({ preset: z.enum(PRESETS), seed: z.int() }),
  z.strictObject({
    objects: z.array(named),
    at: upTo(MAX_DATE),
  }),
]);

const action = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('run'),
    script: z.string(),
    at: time,
    end: time,
    isInterrupted: z.optional(z.literal(true)),
    saves: z.optional(z.array(z.array(z.strictObject({ path: z.string(), text: z.string() })))),
  }),
  z.strictObject({
    do: z.literal('control'),
    commands: z.array(z.union([words, z.strictObject({ args: words, stdin: z.string() })])),
    wait: seconds,
    at: time,
  }),
  z.strictObject({ do: z.literal('advance'), seconds, at: time }),
  z.strictObject({ do: z.literal('rewind'), to: time }),
  z.strictObject({ do: z.literal('undo') }),
  z.strictObject({ do: z.literal('reset') }),
  z.strictObject({ do: z.literal('add'), name: z.string(), base64: z.base64() }),
]);

export const setupSchema: z.ZodMiniType<Setup> = z.strictObject({ start, actions: z.array(action), elapsed: time });
