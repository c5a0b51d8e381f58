import { quote } from '../../api/quote.ts';
import { KubectlError } from '../errors.ts';
import { findResults } from '../jsonpath/evaluate.ts';
import { goSyntax } from '../jsonpath/go-values.ts';
import { JsonPathError, parseTemplate, type Template } from '../jsonpath/parse.ts';
import type { PrintingCall } from '../output.ts';
import { toJson } from './json.ts';
import { templateText } from './template-file.ts';

function parse(text: string): Template {
  try {
    return parseTemplate(text);
  } catch (error) {
    throw error instanceof JsonPathError ? new KubectlError(`error parsing jsonpath ${text}, ${error.message}`) : error;
  }
}

function printValues(values: readonly unknown[]): string {
  return values.map((value) => (typeof value === 'object' ? toJson(value) : value)).join(' ');
}

/** `-o jsonpath`, `jsonpath-file` and `jsonpath-as-json`. */
export async function jsonPathFormatter(
  { host, flags }: PrintingCall,
  format: string,
  argument: string,
): Promise<(value: unknown) => string> {
  const text = await templateText(host, format, argument);
  const template = parse(text);
  const print = format === 'jsonpath-as-json' ? (values: unknown[]) => `${toJson(values, 4)}\n` : printValues;
  return (value) => {
    try {
      return findResults(template, value, flags['allow-missing-template-keys']).map(print).join('');
    } catch (error) {
      if (!(error instanceof JsonPathError)) throw error;
      throw new KubectlError(
        `error executing jsonpath ${quote(text)}: Error executing template: ${error.message}. Printing more information for debugging the template:\n` +
          `\ttemplate was:\n\t\t${text}\n\tobject given to jsonpath engine was:\n\t\t${goSyntax(value)}\n\n\n`,
      );
    }
  };
}
