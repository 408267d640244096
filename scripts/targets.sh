# shellcheck shell=bash
# Finds or installs a Rust that builds for other systems. Source it after common.sh.

# A standard library fits only its own compiler, and conda-forge has no such pairs for 1.95.
CONDA_RUST_VERSION=1.96.0
CONDA_RUST=$TOOLS/rust-$CONDA_RUST_VERSION

# Whether the Rust on PATH has this target, or has got it from rustup.
has_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] ||
    { command -v rustup >/dev/null && rustup target add "$1" 2>/dev/null; }
}

# Puts conda-forge's Rust first on PATH, with one more package of the same version.
use_conda_rust() {
  if ! compgen -G "$CONDA_RUST/conda-meta/$1-$CONDA_RUST_VERSION-*" >/dev/null; then
    command -v micromamba >/dev/null ||
      fail "This needs rustup to add a target, or micromamba to get $1 from conda-forge."
    echo "rustup cannot add the target; installing $1 from conda-forge into $CONDA_RUST" >&2
    local action=create
    [[ ! -d $CONDA_RUST/conda-meta ]] || action=install
    micromamba $action -q -y -p "$CONDA_RUST" -c conda-forge {rust,"$1"}="$CONDA_RUST_VERSION" >&2
  fi
  PATH=$CONDA_RUST/bin:$PATH
}

need_target() {
  has_target "$1" || use_conda_rust "rust-std-$1"
}

# For Windows, from Linux. conda-forge has no library for that target, so it is built from its source.
need_mingw() {
  need_packages gcc libc6-dev gcc-mingw-w64-x86-64
  has_target x86_64-pc-windows-gnu && return
  use_conda_rust rust-src
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}
