# shellcheck shell=bash
# Finds or installs the tools of the web build. Source it after common.sh.

WASM_TARGET=wasm32-unknown-unknown
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/linkslide

# Puts a Rust that can build for the web first on PATH.
need_wasm_rust() {
  # A standard library fits only its own compiler, and conda-forge has no such pair for 1.95.
  local version=1.96.0
  local conda=$TOOLS/rust-wasm-$version
  [[ ! -d $(rustc --print target-libdir --target $WASM_TARGET) ]] || return 0
  if [[ ! -d $conda/lib/rustlib/$WASM_TARGET ]]; then
    echo "Installing Rust's $WASM_TARGET target" >&2
    if command -v rustup >/dev/null && rustup target add $WASM_TARGET; then return 0; fi
    command -v micromamba >/dev/null ||
      fail "The web build needs 'rustup target add $WASM_TARGET', or micromamba to get it from conda-forge."
    echo "rustup could not; installing Rust $version from conda-forge into $conda" >&2
    micromamba create -q -y -p "$conda" -c conda-forge "rust=$version" "rust-std-$WASM_TARGET=$version"
  fi
  PATH=$conda/bin:$PATH
}

# Two compilers in one target folder would keep undoing each other's work.
wasm_cargo() {
  local subcommand=$1
  shift
  cargo "$subcommand" --locked --target $WASM_TARGET --target-dir "$(wasm_target_dir)" "$@"
}

wasm_target_dir() {
  echo "${CARGO_TARGET_DIR:-target}/web"
}
