import type { Descriptions } from './types.ts';

export const METADATA: Descriptions = {
  ObjectMeta: {
    _: 'The name, labels and bookkeeping that every stored object has.',
    annotations: 'Notes for people and tools. A selector cannot choose by them.',
    creationTimestamp: 'When the object was created. Set by the server.',
    deletionGracePeriodSeconds: 'How long the object was given to end, once it is being deleted. Set by the server.',
    deletionTimestamp:
      'Set when deletion is requested, to the end of the grace period. It cannot be unset. kubectl shows such a pod as Terminating.',
    finalizers: 'Clean-up that is still owed. A deleted object stays until this list is empty.',
    generateName: 'A prefix to which the server adds a random suffix, if name is empty.',
    generation: 'Counts the changes to what is asked for. Set by the server.',
    labels: 'Keys and values by which selectors choose this object.',
    managedFields: 'Which client last set which field, for server-side apply.',
    name: 'Unique among objects of this kind in the namespace. It cannot be changed.',
    namespace: 'The namespace that holds the object. Empty for a cluster-wide kind. It cannot be changed.',
    ownerReferences: 'The objects that this one depends on. Once all are gone, it is garbage collected.',
    resourceVersion: 'Changes with every write. An update that names an old one is refused as a conflict.',
    selfLink: 'No longer filled in.',
    uid: 'Tells this object from any other, even an earlier one of the same name. Set by the server.',
  },
  OwnerReference: {
    _: 'Names an owner, which is in the same namespace or is cluster-wide.',
    apiVersion: "The owner's API version.",
    blockOwnerDeletion: 'Whether a foreground deletion of the owner waits for this object.',
    controller: 'Whether this owner manages the object. At most one does.',
    kind: "The owner's kind.",
    name: "The owner's name.",
    uid: "The owner's uid.",
  },
  LabelSelector: {
    _: 'Chooses objects by label. All of matchLabels and matchExpressions must hold. An empty selector chooses everything, and an absent one nothing.',
    matchExpressions: 'Conditions on labels, all of which must hold.',
    matchLabels: 'Labels that must all be present with these values.',
  },
  LabelSelectorRequirement: {
    _: 'One condition on one label.',
    key: "The label's key.",
    operator: 'In, NotIn, Exists or DoesNotExist. NotIn also matches an object without the key.',
    values: 'At least one for In and NotIn; none for Exists and DoesNotExist.',
  },
  ObjectReference: {
    _: 'Points to another object.',
    kind: 'Its kind.',
    name: 'Its name.',
    namespace: 'Its namespace.',
  },
  Quantity: {
    _: 'An amount, such as 2, 500m, 128Mi or 1G. m is a thousandth; k, M and G are powers of 1000; Ki, Mi and Gi are powers of 1024.',
  },
};
