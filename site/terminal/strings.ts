import type { KnownError } from './error-help.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en: Record<KnownError, string> = {
  unknownField:
    'There is no such field at that place. Either it is misspelt, or its indent puts it under the wrong parent: the path in the message shows where it ended up.',
  notAString:
    'YAML reads true, yes, on and 5 as a boolean or a number. This field wants text, so put the value in quotes.',
  notAList: 'This field is a list. Each item starts with a hyphen.',
  podIsFixed:
    'Most of a pod’s spec is fixed once the pod exists. Make it again with kubectl replace --force -f FILE, or change the Deployment that owns it.',
  immutable: 'This field cannot change once the object exists. Delete the object, and create it again.',
  selectorMismatch: 'Every label in spec.selector must also be in spec.template.metadata.labels.',
  unsupportedValue: 'The value must be one of those listed, with the same capitals.',
  overwrite: 'That key already has a value. Add --overwrite to replace it.',
  alreadyExists: 'create and run only make new objects. Use apply to change one, or delete it first.',
  noNamespace: 'A namespace must exist before anything is put in it: kubectl create namespace NAME.',
  notFound:
    'Check the name, and the namespace: without -n, kubectl looks in one only. kubectl get KIND -A looks in all.',
  quota: 'The namespace’s ResourceQuota has too little left, so nothing was created. See kubectl describe quota.',
  quotaNeedsRequests: 'A quota on CPU or memory refuses any pod that does not state that request or limit.',
  noPriorityClass: 'The pod was refused, and not left Pending: its PriorityClass must exist first. See kubectl get pc.',
  drain:
    'The node is cordoned, and nothing was evicted. The message names a flag for each kind of pod that stopped the drain.',
  budget: 'A PodDisruptionBudget allows no more evictions for now. See kubectl get pdb.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
