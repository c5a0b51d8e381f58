import { quote } from '../../api/quote.ts';
import { KubectlError } from '../errors.ts';
import { Execution, ExecutionError } from '../go-template/execute.ts';
import { type Part, parseGoTemplate } from '../go-template/parse.ts';
import { TemplateSyntaxError } from '../go-template/tokens.ts';
import { goText } from '../jsonpath/go-values.ts';
import type { PrintingCall } from '../output.ts';
import { toJson } from './json.ts';
import { templateText } from './template-file.ts';

function parse(text: string): Part[] {
  try {
    return parseGoTemplate(text);
  } catch (error) {
    if (!(error instanceof TemplateSyntaxError)) throw error;
    const line = text.slice(0, error.at).split('\n').length;
    throw new KubectlError(`error parsing template ${text}, template: output:${line}: ${error.message}`);
  }
}

/** `-o go-template` and `go-template-file`, and their older names. */
export async function goTemplateFormatter(
  { host, flags }: PrintingCall,
  format: string,
  argument: string,
): Promise<(value: unknown) => string> {
  const text = await templateText(host, format, argument);
  const template = parse(text);
  return (value) => {
    const execution = new Execution(value, flags['allow-missing-template-keys'] ?? true);
    try {
      execution.run(template);
      return execution.output;
    } catch (error) {
      if (!(error instanceof ExecutionError)) throw error;
      const lines = text.slice(0, error.place.at).split('\n');
      const problem = `template: output:${lines.length}:${lines.at(-1)?.length}: executing "output" at <${error.place.text}>: ${error.message}`;
      host.out(
        `${execution.output}Error executing template: ${problem}. Printing more information for debugging the template:\n` +
          `\ttemplate was:\n\t\t${text}\n\traw data was:\n\t\t${toJson(value)}\n\tobject given to template engine was:\n\t\t${goText(value)}\n\n`,
      );
      throw new KubectlError(`error executing template ${quote(text)}: ${problem}`);
    }
  };
}
