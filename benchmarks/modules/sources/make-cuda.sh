#!/bin/sh
# Makes ../cuda and ../naive with clang 22. No module may hold code from libdevice.
set -e
cd "$(dirname "$0")"

# emit FOLDER NAME TARGET FLAGS CLANG-OPTIONS...
emit() {
  folder=$1 name=$2 target=$3 flags=$4
  shift 4
  {
    echo "; FLAGS: -mcpu=$target -mattr=+ptx87$flags"
    "${CLANG:-clang-22}" -x cuda --cuda-device-only --cuda-gpu-arch="$target" --cuda-feature=+ptx87 \
      -nocudainc -nocudalib -Wno-unknown-cuda-version -S -emit-llvm "$@" "$name.cu" -o -
  } > "../$folder/$name.ll"
}

for name in chacha permute sgemm spmv; do
  emit cuda $name sm_80 "" -O3
done
for name in chacha nbody sgemm spectrum spmv; do
  emit naive $name sm_100 " --opt=3 --libdevice" -O0 -Xclang -disable-O0-optnone
  sed -i.old '/^attributes/s/ noinline//' "../naive/$name.ll" # -O0 forbids inlining.
  rm "../naive/$name.ll.old"
done
