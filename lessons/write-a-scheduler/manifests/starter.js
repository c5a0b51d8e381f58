// Return one of nodes, or null to leave the pod Pending.
function pick(pod, nodes) {
  for (const node of nodes) {
    const cpu = node.annotations['schedlab.dev/cpu-percent'];
    const memory = node.annotations['schedlab.dev/memory-percent'];
    // Both are strings, such as "41.5".
    console.log(pod.name, node.name, cpu, memory);
  }
  // Your turn: take the worker with the lowest sum.
  return nodes[0];
}
