# kubectl explain lists the real fields, types and enums. Its descriptions are ours, so they are filtered out.
# feature: kubectl output
structure() { awk '/^DESCRIPTION:/ { prose = 1 } !(prose && /^    /)'; }
for path in po pod.spec pod.spec.tolerations pod.spec.tolerations.effect pods.spec.nodeSelector Pod.spec.containers.resources. \
  no.spec.taints deploy.spec.strategy.rollingUpdate.maxSurge deployments.apps.spec.replicas pc pdb.spec quota.spec.scopes \
  pod.spec.volumes.hostPath.type pod.spec.containers.lifecycle.stopSignal endpointslice.ports binding pod.metadata.creationTimestamp; do
  echo "--- $path"
  kubectl explain $path | structure
done
kubectl explain ds.spec.updateStrategy --api-version=apps/v1 -o plaintext | structure
kubectl explain pod.spec.affinity.nodeAffinity --recursive | sed -n '/^FIELDS:/,$p'
# In full these run to thousands of lines.
for type in binding cm endpoints events limits ns no po quota sa svc controllerrevision ds deploy rs sts job lease \
  endpointslice runtimeclass pdb pc; do
  kubectl explain $type --recursive | sed '/^DESCRIPTION:/,/^FIELDS:/d' > fields.txt
  echo "$type $(grep -c '<' fields.txt) $(md5sum < fields.txt)"
done
