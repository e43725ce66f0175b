# Each pod is one Discord shard and one Slack connection. Needs Kubernetes 1.28
# or later, for the pod-index label.
#
#   kubectl create secret generic mazebot --from-env-file=deploy/.env
#   kubectl apply -f deploy/kubernetes.yaml
#
# To judge code in chat too, read docs/runner.md, and add a runner to each pod:
#
#   kubectl patch statefulset mazebot --patch-file deploy/kubernetes-runner.yaml
apiVersion: v1
kind: Service
metadata:
  name: mazebot
spec:
  clusterIP: None
  publishNotReadyAddresses: true # so that a disconnected pod's metrics are still collected
  selector:
    app.kubernetes.io/name: mazebot
  ports:
    - name: http
      port: 8080
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mazebot
spec:
  serviceName: mazebot
  replicas: 2 # keep DISCORD_SHARD_COUNT equal to this
  podManagementPolicy: Parallel # so that a pod which is not ready keeps no other shard from starting
  selector:
    matchLabels:
      app.kubernetes.io/name: mazebot
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mazebot
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 25
      containers:
        - name: mazebot
          image: mazebot # the name under which you pushed it
          envFrom:
            - secretRef:
                name: mazebot
          env:
            - name: DISCORD_SHARD_COUNT
              value: "2"
            - name: DISCORD_SHARD_ID
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
          ports:
            - name: http
              containerPort: 8080
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 256Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
