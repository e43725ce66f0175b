# Adds a runner to each pod of kubernetes.yaml, to judge code in chat. Read
# docs/runner.md first: a pod's containers share its network, so this is weaker
# than compose.yaml.
#
#   kubectl patch statefulset mazebot --patch-file deploy/kubernetes-runner.yaml
spec:
  template:
    spec:
      containers:
        - name: mazebot
          env:
            - name: MAZEBOT_JUDGE_SOCKET
              value: /run/mazebot/judge.sock
          volumeMounts:
            - {name: judge, mountPath: /run/mazebot}
        - name: runner
          image: mazebot-runner # the name under which you pushed it
          volumeMounts:
            - {name: judge, mountPath: /run/mazebot, readOnly: true}
            - {name: runner-tmp, mountPath: /tmp}
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {cpu: "1", memory: 2Gi}
          securityContext:
            runAsUser: 65533 # not the bot's: the kernel counts tasks by user
            runAsGroup: 65533
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
      volumes:
        - name: judge
          emptyDir: {medium: Memory, sizeLimit: 1Mi}
        - name: runner-tmp
          emptyDir: {medium: Memory, sizeLimit: 256Mi}
