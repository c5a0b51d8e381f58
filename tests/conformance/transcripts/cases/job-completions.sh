# Jobs run to completion: a fixed count, a work queue, indexes, and deletion after a time to live.
# feature: Jobs
show() { kubectl get job "$1" -o jsonpath='active={.status.active} ready={.status.ready} terminating={.status.terminating} succeeded={.status.succeeded} failed={.status.failed} {.status.completedIndexes}{range .status.conditions[*]} [{.type}={.status} {.reason}: {.message}]{end}{"\n"}'; }
finish() { kubectl patch "$(kubectl get pods -l "$1" --field-selector=status.phase=Running -o name | head -1)" --subresource=status -p "{\"status\":{\"phase\":\"$2\"}}" > /dev/null; }
job() { echo "{apiVersion: batch/v1, kind: Job, metadata: {name: $1}, spec: {$2, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}" | kubectl apply -f -; }
events() { kubectl get events --field-selector involvedObject.kind=Job -o jsonpath='{range .items[*]}{.involvedObject.name} {.source.component} {.type} {.reason}: {.message}{"\n"}{end}' | sed 's/-[a-z0-9]\{5\}$/-POD/' | sort; }
job count 'completions: 3, parallelism: 2'
job queue 'parallelism: 2'
job indexed 'completions: 4, parallelism: 3, completionMode: Indexed'
job brief 'ttlSecondsAfterFinished: 6'
sleep 4
for name in count queue indexed; do show $name; done
index=batch.kubernetes.io/job-completion-index
kubectl get pods -l $index=1 -o jsonpath='{range .items[*]}{.metadata.generateName} {.spec.hostname} {.metadata.finalizers} {.metadata.annotations} {.spec.containers[0].env}{"\n"}{end}'
finish job-name=count Succeeded; finish job-name=queue Succeeded; finish $index=0 Succeeded; finish $index=2 Succeeded; finish job-name=brief Succeeded
sleep 4
for name in brief count queue indexed; do show $name; done
finish job-name=count Succeeded; finish job-name=count Succeeded; finish job-name=queue Succeeded; finish $index=1 Succeeded
sleep 5
for name in count queue indexed; do show $name; done
kubectl get jobs -o name
kubectl get job count -o yaml | sed -n '/^status/,$p'
kubectl describe job indexed | grep -A1 '^Pods Statuses'
kubectl get pods -l job-name=count -o jsonpath='{range .items[*]}{.status.phase} [{.metadata.finalizers}]{"\n"}{end}'
events
kubectl delete job indexed
sleep 3
kubectl get pods -l job-name=indexed
