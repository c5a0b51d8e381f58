// Meant to take the worker with the lowest usage.
function pick(pod, nodes) {
  const workers = nodes.map((node) => ({ node, sum: usage(node) }));
  workers.sort((a, b) => a.sum - b.sum);
  if (workers.length > 1) return workers[0].node;
  console.log('no worker to choose');
  return null;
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
