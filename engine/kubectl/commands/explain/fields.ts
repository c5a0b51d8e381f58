// A generated struct is a list of `name:type:value|value`. A name that ends in `!` is required.
import { lookup } from '../../../api/objects.ts';
import { EXPLAINED_STRUCTS } from './generated/structs.ts';

export interface Field {
  /** The struct that has it. */
  readonly owner: string;
  readonly name: string;
  /** As printed: `[]Container`, `map[string]string`. */
  readonly type: string;
  /** The type without its lists and maps, which a path passes through. */
  readonly element: string;
  readonly isRequired: boolean;
  /** All that it may be set to, if it is an enum. */
  readonly values: readonly string[];
}

/** In alphabetical order. A scalar has none. */
export function fieldsOf(owner: string): Field[] {
  return (lookup(EXPLAINED_STRUCTS, owner)?.split(' ') ?? []).map((text) => {
    const [head = '', type = '', values] = text.split(':');
    return {
      owner,
      name: head.replace('!', ''),
      // Two API groups have an EndpointPort, and the generator renames one.
      type: type.replace('DiscoveryEndpointPort', 'EndpointPort'),
      element: type.replace(/.*\]/, ''),
      isRequired: head.endsWith('!'),
      values: values?.split('|') ?? [],
    };
  });
}

/** The field at the end of a path that is not empty. */
export function findField(struct: string, [name, ...rest]: readonly string[]): Field | undefined {
  const field = fieldsOf(struct).find((each) => each.name === name);
  return field && rest.length > 0 ? findField(field.element, rest) : field;
}
