/** The largest file that any command reads or writes. */
export const MAX_FILE_BYTES = 100e6;

export const tooLarge = (name: string): string =>
  `${name} is larger than this simulator's limit of ${MAX_FILE_BYTES / 1e6} MB`;
