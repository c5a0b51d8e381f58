// The usage rule, plus the requests of pods that the last report missed.
function pick(pod, nodes) {
  const load = (node) => usage(node) + unreported(node);
  return [...nodes].sort((a, b) => load(a) - load(b))[0] ?? null;
}

// A pod takes a moment to start, so a report can miss one bound just before it.
const START_SECONDS = 3;

function unreported({ pods, reportAge, allocatable }) {
  let sum = 0;
  for (const { age, requests } of pods) {
    if (reportAge !== null && age > reportAge + START_SECONDS) continue;
    sum += (100 * requests.cpu) / allocatable.cpu;
    sum += (100 * requests.memory) / allocatable.memory;
  }
  return sum;
}

function usage(node) {
  return percent(node, 'cpu') + percent(node, 'memory');
}

// A figure that does not parse counts as 100.
function percent(node, resource) {
  const text = node.annotations[`schedlab.dev/${resource}-percent`];
  const value = /^[\d.e+-]+$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : 100;
}
