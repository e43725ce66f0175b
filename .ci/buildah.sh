# shellcheck shell=bash
# Functions that build the Dockerfile with buildah, where there is no Docker engine
# and no image registry. A stand-in for the golang image is made from the Go that is
# installed, and modules come from its cache. They need root on Debian.

# prepare_buildah FOLDER DRIVER keeps images in FOLDER, and makes the stand-in.
prepare_buildah() {
  if ! command -v buildah >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends buildah ca-certificates >/dev/null
  fi
  cat >"$1/storage.conf" <<CONF
[storage]
driver = "$2"
graphroot = "$1/graph"
runroot = "$1/run"
CONF
  export CONTAINERS_STORAGE_CONF=$1/storage.conf BUILDAH_ISOLATION=chroot

  local box root libraries
  box=$(buildah from scratch)
  root=$(buildah mount "$box")
  mkdir -p "$root/usr/local/go" && mkdir -m 1777 "$root/tmp"
  mapfile -t libraries < <(ldd /bin/sh | grep -o '/[^ ]*')
  cp -L --parents /etc/ssl/certs/ca-certificates.crt /bin/sh "${libraries[@]}" "$root"
  buildah config --env PATH=/usr/local/go/bin:/bin --env HOME=/root --env GOPATH=/go --env GOCACHE=/cache \
    --env GOPROXY=off --env GOTOOLCHAIN=local "$box"
  buildah commit --quiet --rm "$box" golang-stand-in >/dev/null
  go mod download
}

# build_image ARCH [OPTION...] builds the Dockerfile of the current folder.
build_image() {
  buildah build --quiet --pull-never --format docker --platform "linux/$1" \
    --build-arg BUILDPLATFORM="linux/$(go env GOARCH)" --build-arg GO_IMAGE=localhost/golang-stand-in \
    --volume "$(go env GOROOT):/usr/local/go:ro" --volume "$(go env GOMODCACHE):/go/pkg/mod:ro" --volume "$(go env GOCACHE):/cache" \
    "${@:2}" . >/dev/null
}
