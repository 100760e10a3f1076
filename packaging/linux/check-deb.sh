#!/usr/bin/env bash
# Install a .deb in a clean Debian with no Python, use it there, and remove it. Needs root.
#   packaging/linux/check-deb.sh DEB ROOT    ROOT is a new folder, or one that debootstrap made
set -euo pipefail

inside() {
  export DEBIAN_FRONTEND=noninteractive TOLKA_HOME=/tmp/check/home LC_ALL=C
  cd /tmp/check
  apt-get update -qq
  apt-get install -qq -y --no-install-recommends ./tolka.deb >/dev/null
  if compgen -G '/usr/bin/python*'; then
    echo "Python is installed here, so this would prove nothing." >&2
    exit 1
  fi

  echo "== Every library is found, given the declared dependencies alone"
  LD_LIBRARY_PATH=/opt/tolka/_internal find /opt/tolka -type f -name '*.so*' -exec ldd {} + >links
  if grep 'not found' links; then
    exit 1
  fi
  tolka doctor

  echo "== The main job"
  cp /opt/tolka/_internal/resources/sample.mp3 talk.mp3
  app --headless talk.mp3 --to de --speech-model whisper-tiny --translation-model t5-small
  grep museum talk.txt
  grep Museum talk.de.txt

  echo "== The window"
  apt-get install -qq -y --no-install-recommends xvfb xauth xdotool >/dev/null
  # shellcheck disable=SC2016
  xvfb-run --auto-servernum bash -c '/opt/tolka/Tolka & trap "kill $!; wait" EXIT
    timeout 120 xdotool search --sync --onlyvisible --name Tolka'

  echo "== Removal"
  apt-get purge -qq -y tolka >/dev/null
  find / -xdev -path /tmp -prune -o \( -iname '*tolka*' -o -path /usr/bin/app \) -print >left
  if grep . left; then
    exit 1
  fi
  echo "The package passed."
}

if [[ $# -ne 2 ]]; then
  sed -n '2,3s/^# //p' "$0" >&2
  exit 2
fi
deb=$1 root=$2
[[ -d $root ]] || debootstrap --variant=minbase bookworm "$root"
[[ -f $root/etc/debian_version && ! $root -ef / ]] || {
  echo "$root is not a root that debootstrap made." >&2
  exit 2
}
rm -rf "$root/tmp/check"
mkdir "$root/tmp/check"
cp "$deb" "$root/tmp/check/tolka.deb"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
# An organisation's own certificate authority, if this machine has one.
if [[ -n ${SSL_CERT_FILE:-} ]]; then
  cp "$SSL_CERT_FILE" "$root/tmp/check/authorities.pem"
  export SSL_CERT_FILE=/tmp/check/authorities.pem
fi
# With namespaces of its own, no mount or process outlives the check.
unshare --pid --fork --mount-proc="$root/proc" \
  chroot "$root" bash -euo pipefail -c "$(declare -f inside); inside"
