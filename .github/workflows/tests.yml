# The tests on the three real systems. `.ci/run` is the fuller check, for Debian.
name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install a virtual X server
        if: runner.os == 'Linux'
        run: |
          source .ci/common
          install_debian_packages "${desktop_packages[@]}"
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n auto
