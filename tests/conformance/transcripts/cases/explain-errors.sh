# What kubectl explain says to a wrong type, field, version or format.
# feature: kubectl output
try() { echo "--- $*"; kubectl explain "$@"; echo "exit $?"; }
try
try pod spec
try ''
try all
try pdo.spec
try pod/web
try pod.spec.toleration
try pod.sepc.tolerations
try pod.Spec
try pod.spec.nodeSelector.disk
try pod.constructor
try deploy.apps
try events.events.k8s.io
try deploy.spec.containers
try .pod
try 'pod.spec.containers[0]'
try 'pod.spec.containers[0]' --api-version=v1
try 'pod.spec.['
try pod --api-version=v2
try deploy --api-version=v1
try deploy --api-version=apps/v1beta1
try deploy --api-version=a/b/c
try pod -o yaml
