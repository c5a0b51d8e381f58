import type { Draft, Kind } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { type Command, defineCommand, type Invocation } from '../../command.ts';
import { KubectlError, usageError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { createGenerated, GENERATOR_FLAGS } from '../../generators/generate.ts';
import { resultPrinter } from '../../output.ts';
import { fieldValidationOf, VALIDATE_FLAG } from '../../submit.ts';

interface Generator<F extends Flags> extends Pick<Command, 'name' | 'aliases' | 'summary' | 'usage'> {
  readonly flags?: F;
  readonly requiredFlag?: keyof F & string;
  /** The X in `failed to create X: ...`. Without it, a refusal prints as any other from the server. */
  readonly failureNoun?: string;
  /** `command` is what follows `--`. */
  generate(call: Invocation<F>, name: string, command: string[]): Draft<Kind> | Promise<Draft<Kind>>;
}

/** A `kubectl create KIND NAME` command. */
export function defineGenerator<const F extends Flags = Record<never, never>>(generator: Generator<F>): Command {
  const { flags, requiredFlag, failureNoun, generate, ...description } = generator;
  return defineCommand({
    usage: 'NAME',
    ...description,
    flags: { ...GENERATOR_FLAGS, ...VALIDATE_FLAG, ...(flags as Record<never, never>) },
    async run(call) {
      if (requiredFlag && !call.given.has(requiredFlag))
        throw new KubectlError(`required flag(s) "${requiredFlag}" not set`);
      const count = call.dashAt ?? call.args.length;
      if (count !== 1) throw usageError(call, `exactly one NAME is required, got ${count}`);
      const [name, ...command] = call.args;
      if (!name) throw new KubectlError('name must be specified');
      // A generated object has no unknown fields, so only the flag's spelling matters.
      fieldValidationOf(call.flags.validate);
      const print = await resultPrinter(call);
      const draft = await generate(call as unknown as Invocation<F>, name, command);
      try {
        print(createGenerated(call, draft), 'created');
      } catch (error) {
        if (!failureNoun || !(error instanceof ApiError) || error.reason === 'NotSimulated') throw error;
        throw new KubectlError(`failed to create ${failureNoun}: ${error.message}`);
      }
    },
  });
}
