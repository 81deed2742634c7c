# shellcheck shell=bash
# What the scripts in tools/ and .ci/ share. Progress goes to standard error, which leaves standard output to compat.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
venv=$root/build/venv
old_glibc=$root/build/glibc-2.17/x86_64-conda-linux-gnu/sysroot
# Its `front` comes first on the path, with GCC 16 and CMake 4.4 where they are not the machine's defaults.
toolchain=$root/build/toolchain
PATH=$toolchain/front:$PATH

# clang writes the kernels' PTX for old GPUs, and nvcc their machine code for current ones.
tool_packages=(clang ninja-build)
library_packages=(
  libcli11-dev libcsv-dev libexpat1-dev libfmt-dev libre2-dev libsqlite3-dev libutf8proc-dev libxxhash-dev
  libyaml-cpp-dev nlohmann-json3-dev
  libarchive-dev libacl1-dev libbz2-dev liblz4-dev liblzma-dev libzstd-dev nettle-dev zlib1g-dev
)
test_packages=(chromium doctest-dev librapidcheck-dev man-db python3-jsonschema python3-yaml zsh)
nvcc_package='cuda-toolkit[nvcc,nvvm,crt,cudart,cccl]==13.5.*'

say() { echo "==> $*" >&2; }

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif [[ -t 2 ]]; then
    sudo "$@"
  else
    sudo --non-interactive "$@" # under pip, a password prompt would be hidden
  fi
}

need_debian_packages() {
  local installed package missing=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n') ||
    fail "this script is for Debian and Ubuntu; docs/install.md has other ways"
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "Installing with apt-get: ${missing[*]}"
  {
    as_root apt-get update -qq || say "apt-get update failed; trying the package lists as they are"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null || fail "as root, run: apt-get install ${missing[*]}"
}

# Installs into build/venv.
need_python_packages() {
  need_debian_packages python3-venv ca-certificates
  say "Installing with pip into ${venv#"$root/"}: $*"
  [[ -x $venv/bin/pip ]] || /usr/bin/python3 -m venv "$venv" >&2
  "$venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
}

# Sets cuda_root to the machine's CUDA Toolkit if that is 13.0 or newer, or else to NVIDIA's compiler from PyPI.
need_nvcc() {
  local nvcc
  for nvcc in "$(command -v nvcc)" /usr/local/cuda/bin/nvcc; do
    if [[ -x $nvcc && $("$nvcc" --version) =~ release\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 13)); then
      cuda_root=${nvcc%/bin/nvcc}
      return
    fi
  done
  need_python_packages "$nvcc_package"
  cuda_root=$(echo "$venv"/lib/python3*/site-packages/nvidia/cu13)
}

# need_conda_packages FOLDER PACKAGE...
need_conda_packages() {
  command -v micromamba >/dev/null || fail "install micromamba, which fetches ${*:2} from conda-forge"
  need_debian_packages ca-certificates
  say "Installing with micromamba into ${1#"$root/"}: ${*:2}"
  micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2 </dev/null
}

need_old_glibc() { [[ -d $old_glibc ]] || need_conda_packages "$root/build/glibc-2.17" sysroot_linux-64=2.17; }

# at_least WANTED VERSION
at_least() { printf '%s\n' "$1" "$2" | sort --version-sort --check=quiet; }

need_gcc() {
  at_least 16 "$(g++ -dumpfullversion 2>/dev/null)" && return
  # Not `apt-cache show`, which would take the name as a pattern.
  if [[ -n $(apt-cache pkgnames g++-16) ]]; then
    need_debian_packages g++-16
    ln -sf /usr/bin/g++-16 "$toolchain/front/g++"
    return
  fi
  say "Neither this machine nor its distribution has GCC 16"
  need_conda_packages "$toolchain/gcc" gxx_impl_linux-64=16
  # Against the system's glibc, which is the one that Debian's libraries are built for.
  cat >"$toolchain/front/g++" <<EOF
#!/bin/sh
exec "$toolchain/gcc/bin/x86_64-conda-linux-gnu-g++" --sysroot=/ -idirafter /usr/include/x86_64-linux-gnu \\
  -B/usr/lib/x86_64-linux-gnu "\$@"
EOF
  chmod +x "$toolchain/front/g++"
}

need_cmake() {
  at_least 4.4 "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')" && return
  need_python_packages 'cmake==4.4.*'
  ln -sf "$venv"/bin/{cmake,ctest} "$toolchain/front"
}

need_toolchain() {
  mkdir -p "$toolchain/front"
  need_gcc
  need_cmake
  hash -r
}

# on_old_glibc PROGRAM ARGS...: runs it with the loader and libraries of glibc 2.17.
on_old_glibc() {
  GCONV_PATH=$old_glibc/usr/lib64/gconv \
    "$old_glibc/lib64/ld-linux-x86-64.so.2" --library-path "$old_glibc/lib64" "$@"
}

# configure FOLDER [CMAKE_OPTION...]: a folder that is configured already keeps its generator and tools.
configure() {
  local folder=$root/$1 first_time=()
  shift
  need_debian_packages "${tool_packages[@]}" "${library_packages[@]}"
  need_toolchain
  if [[ ! -f $folder/cmake_install.cmake ]]; then
    need_nvcc
    rm -f "$folder/CMakeCache.txt"
    first_time=(-G Ninja -DCMAKE_CXX_COMPILER=g++ "-DCOMPAT_CUDA_ROOT=$cuda_root"
      "-DCMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true)")
    say "Configuring ${folder#"$root/"}/; a first build takes several minutes"
  elif (($# == 0)); then
    return
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@" >&2
}

# build FOLDER TARGET: silent where there is nothing to do.
build() {
  # With these, a compiler cache serves any copy of the source, such as the one that pip makes.
  CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 \
    flock "$root/$1" cmake --build "$root/$1" --parallel "$(nproc)" --target "$2" </dev/null |
    sed -u '/Re-checking globbed directories/d; /^ninja: no work to do/d' >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  need_debian_packages "${test_packages[@]}"
  build "$1" all
  ctest --test-dir "$root/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
