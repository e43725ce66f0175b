name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

env:
  DOWNLOAD_PAGE: ${{ github.server_url }}/${{ github.repository }}/releases

jobs:
  check:
    uses: ./.github/workflows/check.yaml

  archives:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # for the list of changes
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: "~> v2"
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ github.token }}

  images:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: bot, suffix: ""}
          - {target: runner, suffix: -runner}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - name: Require the registry's name
        if: vars.IMAGE_REGISTRY == ''
        run: echo "::error::Set the repository variable IMAGE_REGISTRY (see docs/install.md)" && exit 1
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - run: .ci/licences
      - uses: docker/setup-qemu-action@v3 # the runner's image installs packages for arm64 too
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ${{ vars.IMAGE_REGISTRY }}
          username: ${{ vars.IMAGE_USER || github.actor }}
          password: ${{ vars.IMAGE_USER == '' && github.token || secrets.IMAGE_PASSWORD }}
      - id: image
        uses: docker/metadata-action@v5
        with:
          images: ${{ vars.IMAGE_REGISTRY }}/${{ github.repository }}${{ matrix.suffix }}
          tags: type=semver,pattern={{raw}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          target: ${{ matrix.target }}
          platforms: linux/amd64,linux/arm64
          # The builder sees no .git, so the version carries the commit.
          build-args: |
            VERSION=${{ github.ref_name }}+${{ github.sha }}
            DOWNLOAD_PAGE=${{ env.DOWNLOAD_PAGE }}
          tags: ${{ steps.image.outputs.tags }}
          labels: ${{ steps.image.outputs.labels }}
          push: true
