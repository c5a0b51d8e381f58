/** By command: what an example does, then what follows `kubectl`. Help shows them, and a test runs each. */
export const EXAMPLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  annotate: {
    'Leave a note on a pod': 'annotate pod web owner=shop',
  },
  'api-resources': {
    'List the types that have no namespace': 'api-resources --namespaced=false',
  },
  apply: {
    'Create or update what a file describes': 'apply -f pod.yaml',
    'Have the server check a file, and change nothing': 'apply -f pod.yaml --dry-run=server',
  },
  'apply view-last-applied': {
    'See what was last applied to a pod': 'apply view-last-applied pod/web',
  },
  'config get-contexts': {
    'List the contexts': 'config get-contexts',
  },
  'config set-context': {
    'Work in kube-system from now on': 'config set-context --current --namespace=kube-system',
  },
  'config view': {
    'Show the context in use': 'config view --minify',
  },
  cordon: {
    'Keep new pods off a node': 'cordon node01',
  },
  create: {
    'Check a file without creating anything': 'create -f pod.yaml --dry-run=client',
  },
  'create configmap': {
    'Make a ConfigMap with two keys': 'create configmap settings --from-literal=colour=blue --from-literal=size=3',
  },
  'create deployment': {
    'Run three pods of nginx': 'create deployment shop --image=nginx --replicas=3',
    'Print a manifest to edit': 'create deployment shop --image=nginx --dry-run=client -o yaml',
  },
  'create job': {
    'Run a command once': 'create job nap --image=busybox -- sleep 10',
  },
  'create namespace': {
    'Make a namespace': 'create namespace team-a',
  },
  'create poddisruptionbudget': {
    'Keep two pods available during a drain': 'create poddisruptionbudget api --selector=app=api --min-available=2',
    'Let a quarter be evicted at a time': 'create pdb api --selector=app=api --max-unavailable=25%',
  },
  'create priorityclass': {
    'Make a class for important pods': 'create priorityclass urgent --value=1000 --description="Customer traffic"',
    'Go first in the queue, but evict nothing': 'create priorityclass polite --value=500 --preemption-policy=Never',
    'Set the priority of pods that name no class': 'create priorityclass normal --value=10 --global-default',
  },
  'create quota': {
    "Cap a namespace's pods and requests": 'create quota team --hard=pods=10,requests.cpu=2,requests.memory=4Gi',
    'Cap only the pods with no requests or limits': 'create quota idle --hard=pods=2 --scopes=BestEffort',
  },
  'create service clusterip': {
    'Serve port 8080 of the pods labelled app=api on port 80': 'create service clusterip api --tcp=80:8080',
  },
  'create serviceaccount': {
    'Make an identity for pods': 'create serviceaccount robot',
  },
  delete: {
    'Delete the pods that have a label': 'delete pod -l app=api',
    'Remove a pod from the API without waiting for it to stop': 'delete pod web --force --grace-period=0',
  },
  describe: {
    'See the events of a pod': 'describe pod web',
    "See a node's taints, and what is requested of it": 'describe node node01',
  },
  diff: {
    'See what applying a file would change': 'diff -f pod.yaml',
  },
  drain: {
    'Empty a node for maintenance': 'drain node02 --ignore-daemonsets',
    'Also evict pods that nothing will replace, and those with an emptyDir':
      'drain node01 --ignore-daemonsets --force --delete-emptydir-data',
  },
  events: {
    'List what happened to one pod': 'events --for pod/web',
    'List the warnings of every namespace': 'events -A --types=Warning',
  },
  explain: {
    'Describe the fields of a toleration': 'explain pod.spec.tolerations',
    'Show the whole shape of node affinity': 'explain pod.spec.affinity.nodeAffinity --recursive',
  },
  expose: {
    "Serve a Deployment's port 8080 on port 80": 'expose deployment api --port=80 --target-port=8080',
    'Open a port on every node for a pod': 'expose pod web --name=front --port=80 --type=NodePort',
  },
  get: {
    'See which node each pod is on': 'get pods -o wide',
    "List the nodes' taints": 'get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints',
    'List the pods of one node': 'get pods -A --field-selector spec.nodeName=node01',
  },
  label: {
    'Label a node': 'label node node01 disk=ssd',
    'Change a label that is already there': 'label pod web run=front --overwrite',
    'Remove a label': 'label pod web run-',
  },
  logs: {
    "Print the end of a pod's log": 'logs web --tail=20',
  },
  patch: {
    "Give a Deployment's pods a nodeSelector": `patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'`,
    'Set one field by its path': `patch deployment api --type=json -p '[{"op":"replace","path":"/spec/replicas","value":1}]'`,
  },
  replace: {
    'Delete a pod and create it again, to change a field that is fixed': 'replace --force -f pod.yaml',
  },
  'rollout history': {
    "List a Deployment's revisions": 'rollout history deployment/api',
  },
  'rollout pause': {
    'Make several changes before any rolls out': 'rollout pause deployment/api',
  },
  'rollout restart': {
    'Replace every pod, so that each is scheduled afresh': 'rollout restart deployment/api',
  },
  'rollout status': {
    'Wait for a rollout to finish': 'rollout status deployment/api',
  },
  'rollout undo': {
    'Go back to the previous template': 'rollout undo deployment/api',
  },
  run: {
    'Start a pod with two labels': 'run cache --image=redis --labels=app=cache,tier=back',
    'Print a manifest to edit, with a command':
      'run nap --image=busybox --dry-run=client -o yaml --command -- sleep 3600',
    'Set a field that has no flag': `run fast --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'`,
  },
  scale: {
    'Run five pods': 'scale deployment api --replicas=5',
  },
  'set env': {
    'Set a variable in every container': 'set env deployment/api MODE=test',
  },
  'set image': {
    'Roll out a new image for the container named nginx': 'set image deployment/api nginx=nginx:1.28',
  },
  'set resources': {
    'Set the requests and limits of every container':
      'set resources deployment api --requests=cpu=100m,memory=128Mi --limits=memory=256Mi',
    'Set a limit of one container': 'set resources deployment api -c nginx --limits=cpu=500m',
  },
  taint: {
    'Keep off the new pods that do not tolerate team=db': 'taint node node01 team=db:NoSchedule',
    'Evict the running ones too': 'taint node node01 team=db:NoExecute',
    'Remove a taint': 'taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule-',
  },
  'top node': {
    'Find the busiest node': 'top node --sort-by=cpu',
  },
  'top pod': {
    'Find the pod that uses the most memory': 'top pod -A --sort-by=memory',
    'Show each container of a pod': 'top pod web --containers',
  },
  uncordon: {
    'Let a node take pods again': 'uncordon node01',
  },
  version: {
    "Print only kubectl's own version": 'version --client',
  },
  wait: {
    'Wait up to a minute for a pod': 'wait pod/web --for=condition=Ready --timeout=60s',
  },
};
