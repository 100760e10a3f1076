#!/usr/bin/env bash
# Confirm, with uv, that on each system every library is pinned and needs no compiler.
set -euo pipefail
cd "$(dirname "$0")/.."
export MACOSX_DEPLOYMENT_TARGET=14.0

SYSTEMS=(x86_64-manylinux_2_34 aarch64-manylinux_2_39 x86_64-pc-windows-msvc aarch64-apple-darwin)

for system in "${SYSTEMS[@]}"; do
  for python in 3.11 3.12 3.13; do
    resolved=$(uv pip compile pyproject.toml --extra package --extra test --only-binary :all: \
      --constraint packaging/constraints.txt --python-platform "$system" --python-version "$python" \
      --quiet --no-header --no-annotate)
    if grep -vxFf packaging/constraints.txt <<<"$resolved"; then
      echo "$system, Python $python: the libraries above are not pinned." >&2
      exit 1
    fi
    echo "$system, Python $python: $(wc -l <<<"$resolved") wheels"
  done
done
