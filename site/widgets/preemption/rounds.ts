/** Each round is a scenario of lessons/priority/, and a manifest that holds the pod of that name. */
export const ROUNDS = [
  { scenario: 'two-for-one', pod: 'checkout' },
  { scenario: 'lowest-spared', pod: 'checkout' },
  { scenario: 'one-budget', pod: 'checkout' },
  { scenario: 'two-budgets', pod: 'checkout' },
  { scenario: 'never', pod: 'trainer' },
] as const;

export function createCommand(pod: string): string {
  return `kubectl apply -f manifests/${pod}.yaml`;
}
