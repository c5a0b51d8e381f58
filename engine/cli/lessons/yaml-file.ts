import { readFile } from 'node:fs/promises';
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { ExerciseError, type FieldPath } from '../../exercise/errors.ts';

z.config(en());

/** A fault in a lesson's source. The message starts with `file:line`. */
export class LessonError extends Error {
  override name = 'LessonError';
}

/** Where a value fits none of several shapes, the faults of the shape that it comes closest to. */
function closest(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const weight = (issues: readonly z.core.$ZodIssue[]): number =>
    issues.reduce((sum, each) => sum + ('keys' in each ? each.keys.length : 1), 0);
  const [best] = issue.code === 'invalid_union' ? issue.errors.toSorted((a, b) => weight(a) - weight(b)) : [];
  return best ? best.flatMap((inner) => closest({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

/** An author's YAML file, which can point at the line of any of its fields. */
export class YamlFile {
  readonly path: string;
  readonly #lines = new LineCounter();
  readonly #document;

  constructor(path: string, text: string) {
    this.path = path;
    this.#document = parseDocument(text, { lineCounter: this.#lines });
  }

  static async read(path: string): Promise<YamlFile> {
    const text = await readFile(path, 'utf8').catch((error: Error) => {
      throw new LessonError(`${path}: cannot be read: ${error.message}`);
    });
    return new YamlFile(path, text);
  }

  parse<Schema extends z.ZodMiniType>(schema: Schema): z.output<Schema> {
    const [syntax] = this.#document.errors;
    if (syntax) throw new LessonError(`${this.path}:${syntax.linePos?.[0].line ?? 1}: ${syntax.message}`);
    const result = z.safeParse(schema, this.#document.toJS() ?? {});
    if (result.success) return result.data;
    const problems = result.error.issues.flatMap(closest).map((issue) => {
      const path = [...issue.path, ...('keys' in issue ? issue.keys.slice(0, 1) : [])].map(String);
      return this.error(path, `${path.join('.')}: ${issue.message}`).message;
    });
    throw new LessonError(problems.join('\n'));
  }

  error(path: FieldPath, message: string): LessonError {
    return new LessonError(`${this.path}:${this.#lineOf(path)}: ${message}`);
  }

  /** Runs a check of this file's content, and gives its complaint a line. */
  async check<T>(run: () => Promise<T>): Promise<T> {
    try {
      return await run();
    } catch (error) {
      throw error instanceof ExerciseError ? this.error(error.path, error.message) : error;
    }
  }

  /** The line of the field's key or, if it is missing, of the nearest field around it. */
  #lineOf(path: FieldPath): number {
    if (path.length === 0) return 1;
    const parent = this.#document.getIn(path.slice(0, -1), true) ?? this.#document.contents;
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : this.#document.getIn(path, true);
    return isNode(node) && node.range ? this.#lines.linePos(node.range[0]).line : this.#lineOf(path.slice(0, -1));
  }
}
