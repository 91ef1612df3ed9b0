name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11", command: .ci/run }
          - { os: windows-2025, python: "3.12", command: ./run.cmd test }
          - { os: macos-15, python: "3.13", command: ./run test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    # A Mac's failure withholds only its own installer, whose job runs the tests again.
    continue-on-error: ${{ github.ref_type == 'tag' && startsWith(matrix.os, 'macos') }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}

  # They come from apt, which Windows and macOS lack.
  dictionaries:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: packaging/build dictionaries
      - uses: actions/upload-artifact@v7
        with:
          name: dictionaries
          path: build/cache/dictionaries
          if-no-files-found: error

  installer:
    if: github.ref_type == 'tag'
    needs: [test, dictionaries]
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs the C library that it was made with, so it is made in an old one.
          - { os: ubuntu-24.04, system: linux, image: "debian:12" }
          - { os: windows-2025, system: windows }
          - { os: macos-15, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image || '' }} # with none, the job runs on the machine itself
      options: --privileged # the check mounts a second Debian inside
    timeout-minutes: 60
    continue-on-error: ${{ matrix.system == 'macos' }}
    env:
      SIGNED: ${{ matrix.system == 'macos' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Give the container git and Python
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.12"
      - name: Check that the tag is the version
        run: source packaging/common.sh && test "$GITHUB_REF_NAME" = "v$VERSION"
      - run: ./run test
        if: matrix.system == 'macos'
      - name: Unlock the signing certificate
        if: env.SIGNED == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
      - uses: actions/download-artifact@v8
        if: matrix.system != 'linux'
        with:
          name: dictionaries
          path: build/cache/dictionaries
      - run: packaging/build ${{ matrix.system }}
        env:
          MACOS_SIGNING_IDENTITY: ${{ env.SIGNED == 'true' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ env.SIGNED == 'true' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.SIGNED == 'true' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.SIGNED == 'true' && secrets.APPLE_APP_PASSWORD || '' }}
      - run: packaging/check ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots-${{ matrix.os }}
          path: build/screenshots
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  release:
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          for kind in arm64 x86_64; do
            test -f "pine-desktop-${GITHUB_REF_NAME#v}-macos-$kind.dmg" ||
              echo "::warning::This release has no $kind Mac installer."
          done
          sha256sum pine-desktop* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes pine-desktop* SHA256SUMS
