# Suspending a Job or lowering its parallelism deletes pods without failing them; a pod on a lost node may or may not be replaced.
# feature: Jobs
show() { kubectl get job "$1" -o jsonpath='active={.status.active} ready={.status.ready} terminating={.status.terminating} succeeded={.status.succeeded} failed={.status.failed} {.status.completedIndexes}{range .status.conditions[*]} [{.type}={.status} {.reason}: {.message}]{end}{"\n"}'; }
job() { echo "{apiVersion: batch/v1, kind: Job, metadata: {name: $1}, spec: {$2, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}" | kubectl apply -f -; }
events() { kubectl get events --field-selector involvedObject.kind=Job -o jsonpath='{range .items[*]}{.involvedObject.name} {.source.component} {.type} {.reason}: {.message}{"\n"}{end}' | sed 's/-[a-z0-9]\{5\}$/-POD/' | sort; }
kubectl cordon node02
job held 'suspend: true'
job wide 'completions: 9, parallelism: 3'
job eager 'podReplacementPolicy: TerminatingOrFailed'
job patient 'podReplacementPolicy: Failed'
sleep 4
show held
kubectl get job held -o jsonpath='started [{.status.startTime}]{"\n"}'
kubectl patch job held -p '{"spec":{"suspend":false}}'
kubectl patch job wide -p '{"spec":{"parallelism":1}}'
sleep 4
show held; show wide
kubectl patch job held -p '{"spec":{"suspend":true}}'
sleep 4
show held
kubectl get job held -o yaml | sed -n '/^status/,$p'
kubectl uncordon node02
kubectl cordon node01
ssh node01 systemctl stop kubelet
sleep 1
kubectl delete pods -l 'job-name in (eager,patient)' --wait=false > /dev/null
sleep 16
show eager; show patient
events
