// Flags that several commands share. A command spreads the groups that it takes into its own.
import type { Flags } from './flags.ts';

export const GLOBAL_FLAGS = {
  namespace: { type: 'string', short: 'n', help: "The namespace to work in, in place of the context's." },
  context: { type: 'string', help: 'The kubeconfig context to use.' },
  help: { type: 'boolean', short: 'h', help: 'Show how to use the command.' },
} as const satisfies Flags;

export const FILE_FLAGS = {
  filename: { type: 'list', short: 'f', help: 'A manifest file, a folder of them, or - for standard input.' },
  recursive: { type: 'boolean', short: 'R', help: 'Also read the folders inside a folder given to -f.' },
} as const satisfies Flags;

export const SELECTOR_FLAG = {
  selector: { type: 'string', short: 'l', help: "Choose by label, as in -l 'app=web,tier in (a,b),!canary'." },
} as const satisfies Flags;

export const FIELD_SELECTOR_FLAG = {
  'field-selector': { type: 'string', help: 'Choose by field, as in --field-selector spec.nodeName=node01.' },
} as const satisfies Flags;

export const ALL_FLAG = {
  all: { type: 'boolean', help: 'Choose every object of the type in the namespace.' },
} as const satisfies Flags;

export const ALL_NAMESPACES_FLAG = {
  'all-namespaces': { type: 'boolean', short: 'A', help: 'Look in every namespace.' },
} as const satisfies Flags;

export const CHUNK_SIZE_FLAG = {
  'chunk-size': { type: 'int', default: 500, help: 'How many objects one request fetches. The output is the same.' },
} as const satisfies Flags;

export const OUTPUT_FLAGS = {
  output: { type: 'string', short: 'o', help: 'Print as json, yaml, name, jsonpath=TEMPLATE or go-template=TEMPLATE.' },
  template: { type: 'string', help: 'The template for -o jsonpath or go-template.' },
  'allow-missing-template-keys': {
    type: 'boolean',
    default: true,
    help: 'Print nothing for a field that is absent, instead of failing.',
  },
} as const satisfies Flags;

export const DRY_RUN_FLAG = {
  'dry-run': {
    type: 'string',
    default: 'none',
    bare: 'unchanged',
    help: 'Change nothing: "client" only builds the object, and "server" also has it checked.',
  },
} as const satisfies Flags;
