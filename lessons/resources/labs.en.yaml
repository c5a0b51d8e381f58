budget-a-namespace:
  title: Give a team a budget
  task: |
    The blue team works in the namespace `blue`. Its Deployment `api` has no requests, and no replicas yet.

    1. Create the ResourceQuota `budget` there, with `requests.cpu` of `1` and `requests.memory` of `1Gi`.
    2. Scale `api` to 3 replicas. No pod appears. Find out why, in its ReplicaSet's events.
    3. Create the LimitRange `defaults`, which gives a container a default request of `200m` of CPU and `128Mi` of memory.
    4. Get three `api` pods running with those requests. The ReplicaSet waits longer after each failure, so hurry it with
       `kubectl rollout restart`.

    Do not change the pod spec in the Deployment.
  checks:
    quota: The quota `budget` allows requests of 1 CPU and 1Gi in `blue`
    defaults: The LimitRange `defaults` gives containers requests of `200m` and `128Mi`
    running: Three `api` pods run with those requests
    template-stays: The pod spec in `api` is unchanged
  hints:
    - Every command needs `-n blue`. For the first step, see `kubectl create quota --help`.
    - "`kubectl describe replicaset -n blue` shows the refusal. A quota on requests turns away a pod that states none."
    - There is no `kubectl create limitrange`. Copy `manifests/defaults.yaml`, keep `type` and `defaultRequest`, and set both amounts.
    - A LimitRange changes only new pods. `kubectl rollout restart deployment api -n blue` makes new ones.
  steps:
    quota: The quota caps the sum of the requests in the namespace.
    scale: The Deployment accepts the new number without complaint.
    diagnose: There is no pod, not even a Pending one. The quota refuses a pod that states no requests.
    defaults: The LimitRange fills in requests before the quota is checked.
    retry: The ReplicaSet would try again by itself. A restart saves the wait.
    confirm: Each pod is now charged to the budget.
  done: A quota demands requests, and a LimitRange supplies them. That is why they usually come as a pair.

three-on-one-node:
  title: Three replicas on one node
  task: |
    The Deployment `blog`, made from `blog.yaml`, must run 3 replicas on `node01`. Only one is running. Adjust its
    resources so that the scheduler places all three.

    Both of its containers, `warm-up` and `app`, must request at least `800m` of CPU, and `app` at least `1Gi` of memory.
    Keep the node selector, and do not set `nodeName`. Leave the node and the pod `db` as they are.
  checks:
    running: Three `blog` pods run on `node01`
    enough: Both containers request at least `800m`, and `app` at least `1Gi`
    the-rest-stays: "`db`, `node01` and the node selector are left alone"
  hints:
    - "`kubectl describe node node01` shows what is allocatable, and what each pod has reserved."
    - Take what `db` requests from the node's 4 CPUs, and divide the rest by three.
    - A `blog` pod reserves 2 CPUs, though `app` asks for `1500m`. Where does the 2 come from?
    - The init container's limit is copied to its request. Give both containers a request of `900m` in `blog.yaml`, and apply it.
  steps:
    look: Two pods are Pending, because `node01` has too little CPU left to reserve.
    measure: "`db` holds `1200m` of the 4 CPUs. That leaves `2800m`, or `933m` for each replica."
    app: Lower the request of `app` to fit.
    still-pending: Still only one runs. The init container has a limit of 2 CPUs and no request, so it requests 2.
    init: Give it a request of its own. The limit can stay.
    confirm: Three times `900m` fits beside `db`.
  done: A pod reserves the larger of its biggest init container and the sum of its other containers. A limit alone counts as a request.
