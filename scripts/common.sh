# Shared by the scripts here: the packages, and the build. Sourced from the project's root.

build_packages=(libc6-dev make pkg-config libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libcglm-dev
  libjansson-dev zlib1g-dev libstb-dev fonts-inter fonts-wqy-microhei libegl1 libgl1 libgl1-mesa-dri)

# What each package gives, for a system without apt: a command, or a pkg-config module.
provides() {
  case $1 in
  make | pkg-config | strace | clang-22 | clang-format-22 | clang-tidy-22) command -v "$1" ;;
  libsdl2-dev) pkg-config --exists sdl2 ;;
  libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
  libsdl2-mixer-dev) pkg-config --exists SDL2_mixer ;;
  zlib1g-dev) pkg-config --exists zlib ;;
  libebur128-dev) pkg-config --exists libebur128 ;;
  libcglm-dev | libjansson-dev | libstb-dev | libcmocka-dev) name=${1#lib} && pkg-config --exists "${name%-dev}" ;;
  esac >/dev/null 2>&1
}

installed() { [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }

need_packages() {
  local check=provides missing=() sudo=()
  command -v apt-get >/dev/null && check=installed
  for package; do "$check" "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  if [[ $check == provides ]]; then
    echo "Missing: your system's equivalents of the Debian packages ${missing[*]}" >&2
    exit 1
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
      exit 1
    fi
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian 12's compiler and CMake are too old to install. CMakeLists.txt checks the versions of these two.
require_toolchain() {
  local program
  for program in "${CC:-cc}" cmake; do
    command -v "${program%% *}" >/dev/null && continue
    echo "$program was not found. Windage needs GCC 16 (or Clang 22) and CMake 4.4 on the PATH." >&2
    exit 1
  done
}

jobs=$(getconf _NPROCESSORS_ONLN)

build() { # folder, target, then CMake's options
  local folder=$1 target=$2
  shift 2
  require_toolchain
  cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
  cmake --build "$folder" --target "$target" --parallel "$jobs" >&2
}
