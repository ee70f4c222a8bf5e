# Runs the tests, then builds the three installers.
# A tag such as v0.1.0 also puts them in a draft release.
# Untested: it passes actionlint, but has never run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  installer:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on Debian 12, its dependencies are also met by newer Debian and Ubuntu.
          - type: deb
            runner: ubuntu-latest
            container: debian:12
            launcher: looplanes/bin/looplanes
          - type: msi
            runner: windows-2022
            launcher: Looplanes/looplanes-cli.exe
          - type: dmg
            runner: macos-latest
            launcher: Looplanes.app/Contents/MacOS/Looplanes
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.type == 'deb'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            maven dpkg-dev xvfb xauth libgtk-3-0 libgl1 libxtst6 libxxf86vm1 fontconfig
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: packaging/build ${{ matrix.type }}
      - name: Try the launcher
        run: target/dist/${{ matrix.launcher }} export examples/14-tour.js -o target/tour.png
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.type }}
          path: target/dist/*.${{ matrix.type }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
