name: check

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call: # a tag is checked by the release

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false # root has its own
      - uses: mamba-org/setup-micromamba@v2
      - name: Run every check, as root for the image
        run: sudo env "PATH=$PATH" .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go test -tags slow -timeout 25m ./...
