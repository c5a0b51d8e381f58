// The usage rule, among workers that are Ready and have memory to spare.
const MAX_MEMORY_PERCENT = 80;

function filter(pod, node) {
  return node.ready && percent(node, 'memory') <= MAX_MEMORY_PERCENT;
}

function score(pod, node) {
  return 200 - usage(node);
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
