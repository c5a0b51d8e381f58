// The layout of kubectl's `plaintext` format, down to its tabs and blank lines, since people grep it.
import { describeField, describeStruct } from './descriptions/index.ts';
import { type Field, fieldsOf } from './fields.ts';

const WIDTH = 76;
const VALUES_IN_A_LIST = 4;
const UNDESCRIBED = '<described on a real cluster only>';

function paragraph(text: string): string {
  const lines = text.match(new RegExp(String.raw`\S.{0,${WIDTH - 1}}(?= |$)|\S+`, 'g')) ?? [];
  return lines.map((line) => `    ${line}\n`).join('');
}

function heading({ name, type, isRequired, values }: Field, indent: string): string {
  const shown = values.length > VALUES_IN_A_LIST ? [...values.slice(0, VALUES_IN_A_LIST), '....'] : values;
  const choices = shown.length > 0 ? `${indent}enum: ${shown.join(', ')}\n` : '';
  return `${indent}${name}\t<${type}>${isRequired ? ' -required-' : ''}\n${choices}`;
}

function tree(struct: string, indent: string): string {
  return fieldsOf(struct)
    .map((field) => heading(field, indent) + tree(field.element, `${indent}  `))
    .join('');
}

function list(struct: string): string {
  const describe = (field: Field): string => describeField(field) ?? describeStruct(field.element) ?? UNDESCRIBED;
  return fieldsOf(struct)
    .map((field) => `${heading(field, '  ')}${paragraph(describe(field))}\n`)
    .join('');
}

function body(struct: string, own: string | undefined, isRecursive: boolean): string {
  const texts = [own, describeStruct(struct)].filter((text) => text !== undefined);
  const description = (texts.length > 0 ? texts : [UNDESCRIBED]).map(paragraph).join('');
  const fields = isRecursive ? tree(struct, '  ') : list(struct);
  return `DESCRIPTION:\n${description}    \n${fields && `FIELDS:\n${fields}`}\n`;
}

export function renderKind(kind: string, isRecursive: boolean): string {
  return body(kind, undefined, isRecursive);
}

export function renderField(field: Field, isRecursive: boolean): string {
  const choices = field.values.length > 0 ? ['ENUM:', ...field.values].join('\n    ') : '';
  return `FIELD: ${field.name} <${field.type}>\n${choices}\n\n${body(field.element, describeField(field), isRecursive)}`;
}
