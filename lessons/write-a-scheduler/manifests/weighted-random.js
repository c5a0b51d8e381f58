// Draws a worker. The idler it is, the better its odds.
function pick(pod, nodes) {
  const weight = (node) => Math.max(200 - usage(node), 1);
  const total = nodes.reduce((sum, node) => sum + weight(node), 0);
  let draw = Math.random() * total;
  for (const node of nodes) {
    draw -= weight(node);
    if (draw < 0) return node;
  }
  return nodes.at(-1) ?? null;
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
