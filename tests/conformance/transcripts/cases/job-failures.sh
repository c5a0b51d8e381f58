# A failed or evicted pod counts against backoffLimit and is replaced after a delay; a deadline ends a Job.
# feature: Jobs
show() { kubectl get job "$1" -o jsonpath='active={.status.active} ready={.status.ready} terminating={.status.terminating} succeeded={.status.succeeded} failed={.status.failed} {.status.completedIndexes}{range .status.conditions[*]} [{.type}={.status} {.reason}: {.message}]{end}{"\n"}'; }
fail() { kubectl patch "$(kubectl get pods -l "job-name=$1" --field-selector=status.phase=Running -o name | head -1)" --subresource=status -p '{"status":{"phase":"Failed","containerStatuses":[{"name":"app","image":"busybox","state":{"terminated":{"exitCode":1,"finishedAt":"'"$(date -u +%Y-%m-%dT%H:%M:%SZ)"'"}}}]}}' > /dev/null; }
job() { echo "{apiVersion: batch/v1, kind: Job, metadata: {name: $1}, spec: {$2, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}" | kubectl apply -f -; }
events() { kubectl get events --field-selector involvedObject.kind=Job -o jsonpath='{range .items[*]}{.involvedObject.name} {.source.component} {.type} {.reason}: {.message}{"\n"}{end}' | sed 's/-[a-z0-9]\{5\}$/-POD/' | sort; }
kubectl cordon node02
job retry 'backoffLimit: 1'
job pair 'completions: 2, parallelism: 2'
job strict 'completions: 2, parallelism: 2, backoffLimit: 0'
job late 'activeDeadlineSeconds: 7'
job evicted 'backoffLimit: 3'
sleep 4
kubectl uncordon node02
fail pair
sleep 3
show pair
fail retry; fail strict
kubectl drain node01 --pod-selector=job-name=evicted > /dev/null
sleep 15
for name in retry pair strict late evicted; do show $name; done
fail retry
sleep 3
show retry
kubectl get pods -o custom-columns=JOB:.metadata.labels.job-name,PHASE:.status.phase,NODE:.spec.nodeName --no-headers | grep -v '^pair' | sort
events
