# Copy .env.example to .env, fill in the tokens, then: docker compose up --detach --build
# To judge code in chat too, read ../docs/runner.md, and add --profile judge.
name: mazebot
services:
  mazebot:
    build:
      context: ..
      args:
        VERSION: ${VERSION:-}
    image: mazebot:${VERSION:-latest}
    env_file: .env
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 256m
    stop_grace_period: 25s
    volumes: ["judge:/run/mazebot"]
    logging: &logging
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    # To reach /readyz and /metrics from this machine:
    # ports: ["127.0.0.1:8080:8080"]

  # It runs strangers' code, so it has no token, no network and no privilege.
  runner:
    profiles: [judge]
    build:
      context: ..
      target: runner
      args:
        VERSION: ${VERSION:-}
    image: mazebot-runner:${VERSION:-latest}
    user: "65533:65533" # not the bot's: the kernel counts tasks by user
    restart: unless-stopped
    network_mode: none
    ipc: none
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    tmpfs: ["/tmp:exec,nosuid,nodev,size=256m,nr_inodes=8192,mode=1777"]
    mem_limit: 2g # Python may have 1,056 MB on a 512 MB problem, and is stopped at 1.5 times that
    memswap_limit: 2g
    pids_limit: 256
    cpus: 1
    volumes: ["judge:/run/mazebot:ro"]
    logging: *logging

volumes:
  # Holds only the socket on which runners ask for jobs. The bot's user owns it.
  judge:
    driver_opts:
      type: tmpfs
      device: tmpfs
      o: size=1m,uid=65532,gid=65532,mode=0755
