import { sameValue } from '../../api/objects.ts';
import { isMirrorPod, isSidecar } from '../../api/pods.ts';
import { qosClass } from '../../api/qos.ts';
import { RESIZABLE_RESOURCES, sameRequirements } from '../../api/resize.ts';
import type { Container, Pod, PodSpec, ResourceList } from '../../api/types/index.ts';
import type { Field } from './field.ts';

const LISTS = ['containers', 'initContainers'] as const;

function hasPodLevelResources({ resources }: PodSpec): boolean {
  return Object.keys({ ...resources?.requests, ...resources?.limits }).length > 0;
}

/** A kubelet that can resize reports the resources of a running container. */
function nodeCanResize({ status }: Pod): boolean {
  const running = status.containerStatuses?.find(({ state }) => state.running);
  return !running || running.resources !== undefined;
}

function keepsOrder(spec: PodSpec, old: PodSpec, field: Field): boolean {
  const known = field.errors.length;
  for (const list of LISTS) {
    if (spec[list]?.length !== old[list]?.length) {
      field.child(list).forbidden(`${list} may not be added or removed on resize`);
      continue;
    }
    field.each(list, spec[list], ({ name }, at, index) => {
      if (name === old[list]?.[index]?.name) return;
      at.child('name').forbidden(`${list} may not be renamed or reordered on resize`);
    });
  }
  return field.errors.length === known;
}

/** Not even the resize policy may change. */
function changesOnlyResizable({ resources, resizePolicy }: Container, before: Container): boolean {
  const old = before.resources;
  const rest = (list: ResourceList = {}): ResourceList =>
    Object.fromEntries(Object.entries(list).filter(([name]) => !RESIZABLE_RESOURCES.some((each) => each === name)));
  return (
    sameValue(resizePolicy, before.resizePolicy) &&
    sameRequirements(
      { requests: rest(resources.requests), limits: rest(resources.limits) },
      { requests: rest(old.requests), limits: rest(old.limits) },
    )
  );
}

/** A write to pods/resize, once all but the containers' resources and resize policies has been dropped from it. */
export function validatePodResize(pod: Pod, old: Pod, root: Field): void {
  const refusal =
    (isMirrorPod(old) && 'static pods cannot be resized') ||
    ([pod.spec, old.spec].some(hasPodLevelResources) && 'pods with pod-level resources cannot be resized');
  if (refusal) {
    root.errors.splice(0, root.errors.length, `[]: Forbidden: ${refusal}`);
    return;
  }
  const field = root.child('spec');
  if (old.status.qosClass !== qosClass(pod.spec)) {
    field.invalid(old.status.qosClass, 'Pod QOS Class may not change as a result of resizing');
  }
  if (!nodeCanResize(old)) field.forbidden('Pod running on node without support for resize');
  if (!keepsOrder(pod.spec, old.spec, field)) return;

  const pairs = LISTS.flatMap((list) =>
    (pod.spec[list] ?? []).map((container, index) => ({
      container,
      before: old.spec[list]?.[index] as Container,
      at: field.child(list).at(index),
      role: list === 'containers' ? 'app' : isSidecar(container) ? 'sidecar' : 'init',
    })),
  );
  for (const { container, before, at, role } of pairs) {
    for (const side of role === 'init' ? [] : (['requests', 'limits'] as const)) {
      if (Object.keys(before.resources[side] ?? {}).every((name) => container.resources[side]?.[name])) continue;
      at.child(`resources.${side}`).forbidden(`resource ${side} cannot be removed`);
    }
  }
  for (const { container, before, role } of pairs) {
    if (role === 'init') {
      if (!sameValue(container, before)) field.forbidden('resources for non-sidecar init containers are immutable');
    } else if (!changesOnlyResizable(container, before)) {
      field.forbidden(
        `only cpu and memory resources ${role === 'sidecar' ? 'for sidecar containers ' : ''}are mutable`,
      );
    }
  }
}
