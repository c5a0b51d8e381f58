// The worker with the lowest CPU percent + memory percent.
function pick(pod, nodes) {
  if (nodes.length === 0) return null;
  const ranked = [...nodes].sort((a, b) => usage(a) - usage(b));
  return ranked[0];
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
