/** What the reader asks kubectl for. */
export interface Query {
  readonly resource: 'pods' | 'nodes';
  readonly selector: string;
}

export const FIRST_QUERY: Query = { resource: 'pods', selector: 'env=prod' };

export function commandFor({ resource, selector }: Query): string[] {
  return ['kubectl', 'get', resource, '-l', selector];
}
