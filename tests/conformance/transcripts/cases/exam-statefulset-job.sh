# Scaling a StatefulSet, repairing a ReplicaSet and pinning a Job, as exam questions ask.
# feature: StatefulSets
alias k=kubectl
k create sts db --image redis; echo "exit $?"
k create deploy db --image redis --replicas 2 --dry-run=client -o yaml | sed 's/Deployment/StatefulSet/;/strategy/d;/^status/d' > db.yaml
k apply -f db.yaml
k rollout status sts db | tail -1
k scale sts db --replicas 1 --record; echo "exit $?"
sleep 3
k get sts db -o wide
k describe sts db
k patch sts db -p '{"spec":{"serviceName":"db"}}'; echo "exit $?"
k rollout restart sts db
k rollout status sts db | tail -1
k rollout history sts db
k scale pod db-0 --replicas 2; echo "exit $?"
k scale sts db --replicas=-1; echo "exit $?"
sed 's/StatefulSet/ReplicaSet/;s/db/front/' db.yaml > rs.yaml
sed 's/^        app: front/        app: back/' rs.yaml | k create -f -; echo "exit $?"
k create -f rs.yaml
sleep 2
k set image rs front redis=redis:7
k get pods -l app=front -o jsonpath='{.items[*].spec.containers[0].image}{"\n"}'
k rollout status rs front; echo "exit $?"
k rollout undo rs front; echo "exit $?"
k rollout history rs front; echo "exit $?"
k scale rs/front sts/db --replicas 3
k expose rs front --port 80 --dry-run=client -o name
k expose sts db --port 80; echo "exit $?"
k create job pi --image perl -- perl -e 1
sleep 3
k describe job pi
k scale job pi --replicas 2; echo "exit $?"
k set image job pi pi=perl:5 2>&1 | grep -o 'field is immutable'
k get rs,sts
