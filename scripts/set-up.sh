# Sourced by scripts/gleaner and scripts/test, with $root set. Installs what is missing, and says so on stderr.
# The checks start no Node, so that they cost a few milliseconds when all is in place.

state=$root/.set-up

has() { command -v "$1" >/dev/null 2>&1; }

say() { printf 'gleaner: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

# Runs a function in the checkout, in one process at a time. The kernel frees the lock however its holder ends.
# stdin and stdout belong to the command, so the function gets neither.
exclusively() {
  mkdir -p "$state" 2>/dev/null && [ -w "$state" ] || fail "cannot set up in $root, which is not writable"
  (
    # macOS has no flock(1).
    if has flock; then flock 9; else perl -e 'open(my $lock, ">&=", 9) or die; flock($lock, 2) or die'; fi
    cd "$root"
    "$@" 9>&-
  ) 9>"$state/lock" </dev/null >&2
}

# --- Packages and the build ---

is_built() {
  [ -f "$root/dist/gleaner.js" ] && [ -f "$root/node_modules/.installed" ] && [ -f "$state/built" ] || return 1
  # By change time, which also moves when a file is put back with an old date. A removal changes its folder's.
  [ -z "$(cd "$root" && find apps packages patches scripts package.json pnpm-lock.yaml pnpm-workspace.yaml tsconfig.json \
    \( -name node_modules -o -name test \) -prune -o -cnewer "$state/built" -print 2>&1)" ]
}

# Puts the pnpm that package.json names on PATH: the machine's own if it is that one, else a copy in the checkout.
use_pnpm() {
  has node || fail "Node.js 20.19 or later is needed: https://nodejs.org"
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a * 1000 + b < 20019 ? 1 : 0)' ||
    fail "Node.js 20.19 or later is needed, and this is $(node --version)"
  wanted=$(sed -n 's/.*"packageManager": "pnpm@\([0-9.]*\).*/\1/p' package.json)
  PATH=$state/node_modules/.bin:$PATH
  # Asked outside the checkout, where neither Corepack nor another pnpm would fetch a version to answer.
  [ "$(cd / && COREPACK_ENABLE_NETWORK=0 pnpm --version 2>/dev/null)" != "$wanted" ] || return 0
  say "installing pnpm $wanted into $state"
  npm install --prefix "$state" --no-save --no-audit --no-fund --loglevel=error "pnpm@$wanted" ||
    fail "pnpm could not be installed; check that npm can reach its registry"
  hash -r
}

install_packages() {
  manifests=$(cat package.json pnpm-lock.yaml pnpm-workspace.yaml apps/*/package.json packages/*/package.json patches/* | cksum)
  [ "$manifests" != "$(cat node_modules/.installed 2>/dev/null)" ] || return 0
  say "installing packages"
  # The build needs the development packages, and CI keeps pnpm from asking questions.
  CI=true NODE_ENV=development pnpm install --frozen-lockfile --reporter=append-only --loglevel=warn ||
    fail "the packages could not be installed"
  echo "$manifests" >node_modules/.installed
}

turbo() {
  TURBO_TELEMETRY_DISABLED=1 node_modules/.bin/turbo run "$@"
}

build() {
  # Another process may have done it while this one waited.
  if is_built; then return; fi
  rm -f "$state/built"
  use_pnpm
  install_packages
  # Dated before the build, so that an edit made during it is seen next time.
  touch "$state/building"
  say "building"
  turbo build --output-logs=errors-only >"$state/build.log" 2>&1 || {
    cat "$state/build.log"
    fail "the build failed"
  }
  mv "$state/building" "$state/built"
}

need_build() { is_built || exclusively build; }

# --- Programs from the system's package manager ---

# need_program CHECK WHAT APT_PACKAGES OTHER_PACKAGES SERVICE OTHERWISE
#   CHECK is a function that succeeds if the program is there. SERVICE is one that Debian's package starts unasked.
#   OTHERWISE tells the user of another way.
need_program() { "$1" || exclusively install_program "$@"; }

install_program() {
  if "$1"; then return; fi
  if has apt-get; then
    install="apt-get install -y --no-install-recommends $3"
  elif has dnf; then
    install="dnf install -y $4"
  elif has zypper; then
    install="zypper --non-interactive install $4"
  elif has apk; then
    install="apk add $4"
  elif has pacman; then
    install="pacman -S --needed --noconfirm $4"
  elif has brew; then
    install="brew install $4"
  else
    fail "$2 is missing, and no known package manager is here. Install it, or $6."
  fi

  sudo=
  if [ "$(id -u)" != 0 ] && [ "${install%% *}" != brew ]; then
    has sudo && { sudo -n true 2>/dev/null || [ -t 2 ]; } ||
      fail "$2 is missing. As root, run \"$install\", or $6."
    sudo=sudo
  fi

  say "installing $2: ${sudo:+sudo }$install"
  if has apt-get; then install_with_apt "$5"; else $sudo $install || true; fi
  hash -r
  "$1" || fail "$2 could not be installed. As root, run \"$install\", or $6."
}

install_with_apt() {
  service=$1
  if [ ! -d /run/systemd/system ] || systemctl cat "$service" >/dev/null 2>&1; then service=; fi
  # One source that cannot be reached fails the update, though the package may come from another.
  $sudo apt-get update -qq || true
  $sudo env DEBIAN_FRONTEND=noninteractive $install -qq -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 || true
  # Gleaner starts its own servers. Only a service that this installation brought is turned off.
  [ -z "$service" ] || $sudo systemctl disable --now --quiet "$service" || true
}

# --- Redis ---

# Gleaner needs 6.2, and Ubuntu 22.04 installs 6.0. The command checks any server whose version is not understood here.
is_too_old() {
  case $1 in [0-5].* | 6.[01].*) return 0 ;; *) return 1 ;; esac
}

redis_version() {
  version=$(redis-server --version 2>/dev/null) || true
  version=${version#* v=}
  echo "${version%% *}"
}

has_redis() { has redis-server; }

has_recent_redis() { has_redis && ! is_too_old "$(redis_version)"; }

# The version that apt would install, without its epoch. Nothing if apt has no list yet, or is not here.
apt_redis_version() {
  LC_ALL=C apt-cache policy redis-server 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}//p'
}

install_recent_redis() {
  if has_recent_redis; then return; fi
  for conda in micromamba mamba conda; do
    has $conda || continue
    say "installing redis-server from conda-forge into $state/redis"
    $conda create --yes --quiet --prefix "$state/redis" --override-channels --channel conda-forge 'redis-server>=7' || {
      say "$conda could not install redis-server"
      continue
    }
    # Only this program goes on PATH, not the others that came with it.
    mkdir -p "$state/bin"
    ln -sf ../redis/bin/redis-server ../redis/bin/redis-cli "$state/bin"
    hash -r
    if has_recent_redis; then return; fi
  done
  fail "Redis 6.2 or later is needed, and this system's is $1. Install one from Redis's own packages" \
    "(https://redis.io/downloads), or install micromamba, with which this script gets one, or $2."
}

need_redis() {
  PATH=$state/bin:$PATH
  if has_recent_redis; then return; fi
  if ! has_redis && ! is_too_old "$(apt_redis_version)"; then
    need_program has_redis redis-server redis-server redis redis-server "$1"
    if has_recent_redis; then return; fi
  fi
  if has_redis; then found=$(redis_version); else found=$(apt_redis_version); fi
  exclusively install_recent_redis "$found" "$1"
  hash -r
}
