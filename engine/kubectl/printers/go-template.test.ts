import fc from 'fast-check';
import { expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

const kubectl = testKubectl();

it.each([
  ['endless loops', '{{range 100000}}{{range 100000}}{{end}}{{end}}'],
  ['a text that doubles', '{{$a := "ab"}}{{range 100}}{{$a = print $a $a}}{{end}}'],
  ['deep nesting', `{{${'('.repeat(3000)}1${')'.repeat(3000)}}}`],
  ['a rare format', '{{printf "%x" 1}}'],
])('says that it does not simulate %s', async (_, template) => {
  const result = await kubectl(['get', 'node', 'node01', '--template', template]);
  expect(result).toEqual({ status: 1, out: '', err: expect.stringContaining('not simulated') });
});

it("finds no key in JavaScript's prototypes", async () => {
  const template = '{{.constructor}} {{index . "__proto__"}} {{exists . "toString"}}';
  expect((await kubectl(['get', 'node', 'node01', '--template', template])).out).toBe('<no value> <no value> false');
});

it('prints or reports an error for any template, and never crashes', async () => {
  const words =
    `if else end range with ( ) | := = , $ $a . .kind .spec .status.conditions .nope "a" "%d" 0 -1 1.5 nil true
    and or not eq lt len index exists print printf base64decode }}{{ }}x{{-`.split(/\s+/);
  const actions = fc.array(fc.constantFrom(...words), { maxLength: 5 }).map((chosen) => `{{${chosen.join(' ')}}}`);
  const property = fc.asyncProperty(fc.array(actions, { minLength: 1, maxLength: 2 }), async (parts) => {
    const { status, err } = await kubectl(['get', 'node', 'node01', '--template', parts.join('')]);
    expect(err).toMatch(status === 0 ? /^$/ : /^error: /);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
