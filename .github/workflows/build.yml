name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  wheels:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: pipx install uv
      - run: packaging/check-wheels.sh

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on systems as new as the one that made it, so this is the oldest.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-2022
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          echo "DEBIAN_FRONTEND=noninteractive" >>"$GITHUB_ENV"
          # The runner's own tool cache holds Pythons that need the runner's newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache" >>"$GITHUB_ENV"
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            ca-certificates git libsqlite3-0 lsb-release zstd
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - uses: actions/cache@v4
        with:
          path: .test-cache
          key: models-${{ runner.os }}-${{ hashFiles('models/catalog.toml', 'models/convert/*', 'models/whisper/*') }}

      - name: Install Linux's tools
        if: runner.os == 'Linux'
        run: |
          xargs -a packaging/linux/build-packages.txt \
            apt-get install -y --no-install-recommends xvfb xauth fonts-dejavu-core
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y

      - name: Test
        run: python packaging/run.py --test

      - name: Take the Windows certificate
        if: runner.os == 'Windows' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.pfx"
          echo "TOLKA_WINDOWS_CERTIFICATE=$RUNNER_TEMP/signing.pfx" >>"$GITHUB_ENV"
      - name: Take the Apple credentials
        if: runner.os == 'macOS' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" signing.keychain
          security set-keychain-settings signing.keychain
          security list-keychains -d user -s signing.keychain login.keychain
          security unlock-keychain -p "$PASSWORD" signing.keychain
          security import "$RUNNER_TEMP/signing.p12" -k signing.keychain -P "$PASSWORD" \
            -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" signing.keychain
          echo "TOLKA_MACOS_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
          [[ -n $APPLE_ID ]] || exit 0
          xcrun notarytool store-credentials tolka \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
          echo "TOLKA_MACOS_NOTARY_PROFILE=tolka" >>"$GITHUB_ENV"

      - name: Build
        env:
          TOLKA_WINDOWS_SIGN_COMMAND: ${{ github.ref_type == 'tag' && secrets.WINDOWS_SIGN_COMMAND || '' }}
          TOLKA_WINDOWS_PASSWORD: ${{ github.ref_type == 'tag' && secrets.WINDOWS_PASSWORD || '' }}
        run: python packaging/build.py

      - name: Smoke-test the archive
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run --auto-servernum python packaging/smoke.py "$RUNNER_TEMP/Tolka"
      - name: Install, smoke-test and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Tolka"
          Start-Process (Resolve-Path dist\*-setup.exe) /S -Wait
          python packaging/smoke.py $folder
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path "$folder\_internal") { throw "The uninstaller left files behind." }
      - name: Smoke-test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Tolka.app"
          python packaging/smoke.py "$RUNNER_TEMP/image/Tolka.app/Contents/MacOS"

      - uses: actions/upload-artifact@v4
        with:
          name: tolka-${{ runner.os }}
          path: dist/tolka[-_]*
          compression-level: 0
          if-no-files-found: error

  # Not in the container, which may not make namespaces.
  deb:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: tolka-Linux
          path: dist
      - name: Install, use and remove the package in a clean Debian
        run: |
          sudo apt-get update
          sudo apt-get install -y debootstrap debian-archive-keyring
          sudo packaging/linux/check-deb.sh dist/*.deb "$RUNNER_TEMP/debian"
