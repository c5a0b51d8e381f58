setup: |
  kubectl create deployment shop --image=nginx --replicas=3
  sleep 10
steps:
  budget:
    run: |
      kubectl create pdb shop --selector=app=shop --min-available=2
      kubectl get pdb
    prints: ["ALLOWED DISRUPTIONS"]
  cordon:
    run: |
      kubectl cordon node01
    prints: ["cordoned"]
  drain:
    run: |
      kubectl drain node01 --ignore-daemonsets --delete-emptydir-data
    prints: ["drained"]
  uncordon:
    run: |
      kubectl uncordon node01
    prints: ["uncordoned"]
