/** Errors that learners meet often. The terminal prints them word for word, and the page says what they mean. */
const PATTERNS = {
  unknownField: /unknown field "/,
  notAString: /cannot unmarshal (bool|number) into Go (struct field \S+|value) of type string/,
  notAList: /cannot unmarshal object into Go struct field \S+ of type \[\]/,
  podIsFixed: /pod updates may not change fields other than/,
  immutable: /field is immutable/,
  selectorMismatch: /`selector` does not match template `labels`/,
  unsupportedValue: /Unsupported value: /,
  overwrite: /--overwrite is false/,
  alreadyExists: /" already exists/,
  noNamespace: /namespaces "[^"]*" not found/,
  notFound: /\(NotFound\): (?!nodes|namespaces)/,
  quota: /exceeded quota: /,
  quotaNeedsRequests: /failed quota: .*must specify/,
  noPriorityClass: /no PriorityClass with name/,
  drain: /unable to drain node .*cannot delete/s,
  budget: /would violate the pod's disruption budget/,
};

export type KnownError = keyof typeof PATTERNS;
export const KNOWN_ERRORS = Object.keys(PATTERNS) as readonly KnownError[];

export function recogniseError(output: string): KnownError | undefined {
  // A hint has already named the cause, and a better one.
  if (/^hint: /m.test(output)) return undefined;
  return KNOWN_ERRORS.find((name) => PATTERNS[name].test(output));
}
