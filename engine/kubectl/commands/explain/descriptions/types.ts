/** By struct, then by field. `_` describes the struct, and stands in for a field of that type with no text of its own. */
export type Descriptions = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** What every kind has. */
export const TYPE_META = {
  apiVersion: 'The API group and version that this object is written in, such as v1 or apps/v1.',
  kind: 'The type of this object, in CamelCase.',
};

export const SPEC_AND_STATUS = {
  ...TYPE_META,
  spec: 'What you ask for.',
  status: 'What was last observed. Kubernetes writes it, and ignores it in an ordinary update.',
};
