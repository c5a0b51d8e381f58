export type FieldPath = readonly (string | number)[];

/** Something an author got wrong. `path` leads to the field at fault, so that the build can name its line. */
export class ExerciseError extends Error {
  readonly path: FieldPath;

  constructor(path: FieldPath, message: string) {
    super(message);
    this.path = path;
  }
}
