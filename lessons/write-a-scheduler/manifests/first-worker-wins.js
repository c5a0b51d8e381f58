// Meant to take the worker with the lowest usage.
function pick(pod, nodes) {
  if (nodes.length === 0) return null;
  const workers = nodes.map((node) => ({ node, sum: usage(node) }));
  const sums = workers.map((worker) => worker.sum);
  sums.sort((a, b) => a - b);
  console.log('lowest sum:', sums[0].toFixed(1));
  return workers[0].node;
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
