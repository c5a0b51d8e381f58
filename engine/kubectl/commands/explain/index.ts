import { quote } from '../../../api/quote.ts';
import { defineCommand, type Invocation } from '../../command.ts';
import { ExitError, KubectlError, notSimulated } from '../../errors.ts';
import { parseTemplate } from '../../jsonpath/parse.ts';
import { groupOf, inGroup } from '../../kinds.ts';
import { type ServedType, servedTypes } from '../../served-types.ts';

/** The argument is read as JSONPath, and may hold nothing but names. */
function namesIn(text: string, complaint = 'first node must be field node'): string[] {
  const [steps = [], ...more] = parseTemplate(`{.${text.replace(/\.$/, '')}}`);
  if (more.length > 0) throw new KubectlError('must pass in 1 jsonpath string');
  return steps.map((step) => {
    if (step.type !== 'field') throw new KubectlError(`invalid jsonpath syntax, ${complaint}`);
    return step.name;
  });
}

function typesNamed(call: Invocation, served: readonly ServedType[], word: string): ServedType[] {
  if (word === '') throw new KubectlError('a resource must be present, got: /, Resource=');
  if (word === 'ev') call.warn('short name "ev" could also match lower priority resource events.events.k8s.io');
  return served.filter(
    ({ kind, plural, shortNames }) =>
      [plural, kind.toLowerCase()].includes(word.toLowerCase()) || shortNames.includes(word),
  );
}

function inVersion(served: readonly ServedType[], { plural }: ServedType, apiVersion: string): ServedType {
  if (/\/.*\//.test(apiVersion)) throw new KubectlError(`unexpected GroupVersion string: ${apiVersion}`);
  const siblings = served.filter((type) => type.apiVersion === apiVersion.replace(/^\//, ''));
  const resource = `${apiVersion.includes('/') ? '' : '/'}${apiVersion}, Resource=${plural}`;
  if (siblings.length === 0) throw new KubectlError(`couldn't find resource for ${quote(resource)}`);
  const type = siblings.find((each) => each.plural === plural);
  if (!type) throw new KubectlError(`GVR (${resource}) not found in OpenAPI schema`);
  return type;
}

export const explain = defineCommand({
  name: 'explain',
  summary: 'List the fields of a type. The fields are the real ones; the descriptions are ours, and shorter.',
  usage: 'TYPE[.FIELD...]',
  flags: {
    recursive: { type: 'boolean', help: 'List the fields of fields too, without descriptions.' },
    'api-version': { type: 'string', help: 'The group and version to look in, such as apps/v1.' },
    output: { type: 'string', short: 'o', default: 'plaintext', help: 'Print as plaintext.' },
  },
  async run(call) {
    const { host, flags, args } = call;
    const [text, extra] = args;
    if (text === undefined) {
      throw new KubectlError(
        'You must specify the type of resource to explain. Use "kubectl api-resources" for a complete list of supported resources.',
      );
    }
    if (extra !== undefined) throw new KubectlError('We accept only this format: explain RESOURCE');

    const version = flags['api-version'];
    const [word = '', ...names] = namesIn(text, version ? 'all nodes must be field nodes' : undefined);
    const served = await servedTypes();
    const candidates = typesNamed(call, served, word);
    // Only the plural may be followed by its group: in `deploy.apps`, `apps` is taken for a field.
    const prefixed = candidates.find((each) => !version && text.startsWith(inGroup(each.plural, each.apiVersion)));
    const preferred = prefixed ?? candidates[0];
    if (!preferred) throw new ExitError(`the server doesn't have a resource type ${quote(word)}`);
    const groupNames = prefixed ? inGroup(prefixed.plural, prefixed.apiVersion).split('.').length - 1 : 0;
    const path = names.slice(groupNames);
    if (flags.output === 'plaintext-openapiv2') throw notSimulated(`"${call.path} -o ${flags.output}"`);
    const { kind, plural, apiVersion, isSimulated } = version ? inVersion(served, preferred, version) : preferred;
    if (flags.output !== 'plaintext') throw new KubectlError(`unrecognized format: ${flags.output}`);
    if (!isSimulated) throw notSimulated(`the resource type ${quote(inGroup(plural, apiVersion))}`);

    // Help and completion load this file too, and should not pay for the fields and their descriptions.
    const [{ findField }, { renderField, renderKind }] = await Promise.all([
      import('./fields.ts'),
      import('./render.ts'),
    ]);
    const group = groupOf(apiVersion);
    host.out(
      `${group && `GROUP:      ${group}\n`}KIND:       ${kind}\nVERSION:    ${apiVersion.split('/').at(-1)}\n\n`,
    );
    if (path.length === 0) return host.out(renderKind(kind, flags.recursive));
    const field = findField(kind, path);
    // kubectl blames the last name, whichever is wrong.
    if (!field) throw new KubectlError(`field "${path.at(-1)}" does not exist`);
    host.out(renderField(field, flags.recursive));
  },
});
