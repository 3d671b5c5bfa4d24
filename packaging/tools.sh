# Sourced by the scripts here and in .ci/. Each function installs what is missing, and puts it on PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
tools=$CARGO_TARGET_DIR/tools
mkdir -p "$tools"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

windows=x86_64-pc-windows-gnu

step() { printf '\n== %s\n' "$*"; }

apt_install() {
  apt-get update --quiet
  apt-get install --quiet --yes --no-install-recommends "$@"
}

# need_debian COMMAND PACKAGE...
need_debian() {
  command -v "$1" >/dev/null || apt_install "${@:2}"
}

# need_conda NAME PACKAGE...
need_conda() {
  [ -d "$tools/$1/conda-meta" ] ||
    micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}"
}

# need_python NAME REQUIREMENTS
need_python() {
  [ -x "$tools/$1/bin/pip" ] || python3 -m venv "$tools/$1"
  export PATH="$tools/$1/bin:$PATH"
  pip install --quiet --requirement "$2"
}

# A Rust that can build for the web and for Windows, and check for Windows and macOS.
need_other_targets() {
  local targets=(wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin)
  if [ ! -d "$tools/cross" ] && timeout 120 rustup target add "${targets[@]}" &&
    rustup component add rust-src; then
    return
  fi
  local libraries=("${targets[@]/#/rust-std-}")
  need_conda cross rust=1.96.0 rust-src=1.96.0 "${libraries[@]/%/=1.96.0}"
  export PATH="$tools/cross/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/cross"
}

# for_windows COMMAND...: runs cargo or maturin for MinGW, whose standard library is built from source.
for_windows() {
  need_debian x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  RUSTC_BOOTSTRAP=1 "$@" --target "$windows" -Zbuild-std=std,panic_unwind
}

need_wine() {
  need_debian wine wine wine64
  # Without it one start in a few thousand fails, as the heap lands on an address that Wine needs.
  need_debian /usr/lib/wine/wine64-preloader wine64-preloader
  need_debian x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -d "$WINEPREFIX/drive_c" ] || wine wineboot --init
  [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" packaging/wine_random.c -ladvapi32
}
