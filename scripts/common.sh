# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the project's root.

# File arguments are relative to where the user is.
# shellcheck disable=SC2034
CALLER=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

# Where tools that the scripts install are kept, and where Cargo builds.
# shellcheck disable=SC2034
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/linkslide TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Cargo's arguments for a build that is quick to repeat.
# shellcheck disable=SC2034
QUICK=(--locked --release --manifest-path "$PWD/Cargo.toml" --config "$PWD/scripts/quick.toml")

# Debian's names for what the game needs to build and to open a window.
# shellcheck disable=SC2034
GAME_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrandr2
  libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers)

# What the tests of a real window need.
# shellcheck disable=SC2034
WINDOW_PACKAGES=(xvfb xdotool openbox procps)

# The fonts for the tests of Chinese, Japanese, Korean and Thai.
# shellcheck disable=SC2034
FONT_PACKAGES=(fonts-noto-cjk fonts-tlwg-loma-otf)

# What the bot's capture library needs to build.
# shellcheck disable=SC2034
BOT_PACKAGES=(libclang-dev libpipewire-0.3-dev libxcb1-dev libxcb-randr0-dev libegl-dev libgbm-dev
  libxkbcommon-dev)

fail() {
  echo "$*" >&2
  exit 1
}

need_cargo() {
  command -v cargo >/dev/null || fail "Linkslide needs Rust 1.95 or later: see https://rustup.rs"
}

version() {
  sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml
}

need_node() {
  command -v node >/dev/null || need_packages nodejs
}

# Installs whichever of the named Debian packages are missing.
need_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return 0
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
