// The syntax of names and labels. Each check returns what is wrong, in Kubernetes' words, or nothing.

type Check = (text: string) => string[];

/** The examples are joined as upstream joins them, double space and all. */
export function patternRule(pattern: string, message: string, ...examples: string[]): Check {
  const regex = new RegExp(`^(?:${pattern})$`);
  const shown = examples.map((example) => `'${example}', `).join(' or ');
  const error = `${message} (e.g. ${shown}regex used for validation is '${pattern}')`;
  return (text) => (regex.test(text) ? [] : [error]);
}

function withLength(max: number, check: Check): Check {
  return (text) => (text.length > max ? [`must be no more than ${max} characters`, ...check(text)] : check(text));
}

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const QUALIFIED = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'must start and end with an alphanumeric character';
const QUALIFIED_RULE = `consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`;

const subdomainSyntax = patternRule(
  `${LABEL}(\\.${LABEL})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  'example.com',
);
const labelSyntax = patternRule(
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  'my-name',
  '123-abc',
);
const qualifiedSyntax = patternRule(QUALIFIED, `must ${QUALIFIED_RULE}`, 'MyName', 'my.name', '123-abc');
const namePartErrors = withLength(63, qualifiedSyntax);
const QUALIFIED_NAME = new RegExp(`^(?:${LABEL}(?:\\.${LABEL})*/)?${QUALIFIED}$`);

export const dnsSubdomainErrors: Check = withLength(253, subdomainSyntax);

export const dnsLabelErrors: Check = withLength(63, (text) => {
  const errors = labelSyntax(text);
  return errors.length > 0 && subdomainSyntax(text).length === 0 ? ['must not contain dots'] : errors;
});

/** A DNS label that starts with a letter, as a Service's name must. */
export const dns1035LabelErrors: Check = withLength(
  63,
  patternRule(
    '[a-z]([-a-z0-9]*[a-z0-9])?',
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
    'my-name',
    'abc-123',
  ),
);

export const labelValueErrors: Check = withLength(
  63,
  patternRule(
    `(${QUALIFIED})?`,
    `a valid label must be an empty string or ${QUALIFIED_RULE}`,
    'MyValue',
    'my_value',
    '12345',
  ),
);

/** The key of a label, annotation or taint: a name with an optional DNS prefix. */
export function qualifiedNameErrors(text: string): string[] {
  if (text.length <= 63 && QUALIFIED_NAME.test(text)) return [];
  const parts = text.split('/');
  if (parts.length > 2) {
    const [rule] = qualifiedSyntax('');
    return [`a qualified name ${rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`];
  }
  const name = parts.pop() ?? '';
  const [prefix] = parts;
  const prefixErrors = prefix === undefined ? [] : prefix === '' ? ['must be non-empty'] : dnsSubdomainErrors(prefix);
  const nameErrors = name === '' ? ['must be non-empty', ...namePartErrors(name)] : namePartErrors(name);
  return [...prefixErrors.map((error) => `prefix part ${error}`), ...nameErrors.map((error) => `name part ${error}`)];
}
