/** A well-formed patch that does not fit the object. */
export class PatchError extends Error {}
