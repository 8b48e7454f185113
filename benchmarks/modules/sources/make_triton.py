"""Makes ../triton with Triton 3.6, ahead of time. No kernel here calls libdevice.

conda-forge's Triton needs TRITON_PTXAS_BLACKWELL_PATH set to its own bin/ptxas.
"""

import re
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def scale(x, y, factor, count, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + at, factor * tl.load(x + at, mask=at < count), mask=at < count)


@triton.jit
def softmax(x, y, width, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    at = tl.program_id(0) * width + columns
    row = tl.load(x + at, mask=columns < width, other=-float("inf")).to(tl.float32)
    weights = tl.exp(row - tl.max(row))
    tl.store(y + at, weights / tl.sum(weights), mask=columns < width)


@triton.jit
def matmul(a, b, c, n, k, M: tl.constexpr, N: tl.constexpr, K: tl.constexpr):
    rows = tl.program_id(0) * M + tl.arange(0, M)[:, None]
    columns = tl.program_id(1) * N + tl.arange(0, N)[None, :]
    sums = tl.zeros((M, N), tl.float32)
    for start in range(0, k, K):
        depth = start + tl.arange(0, K)
        left = tl.load(a + rows * k + depth[None, :])
        sums = tl.dot(left, tl.load(b + depth[:, None] * n + columns), sums)
    tl.store(c + rows * n + columns, sums)


@triton.jit
def attention(q, k, v, out, length, M: tl.constexpr, N: tl.constexpr, D: tl.constexpr):
    own = (tl.program_id(0) * M + tl.arange(0, M))[:, None] * D + tl.arange(0, D)[None, :]
    queries = tl.load(q + own)
    largest = tl.full((M,), -float("inf"), tl.float32)
    total = tl.zeros((M,), tl.float32)
    sums = tl.zeros((M, D), tl.float32)
    for start in range(0, length, N):
        at = (start + tl.arange(0, N))[:, None] * D + tl.arange(0, D)[None, :]
        scores = tl.dot(queries, tl.trans(tl.load(k + at)))
        larger = tl.maximum(largest, tl.max(scores, 1))
        weights, fade = tl.exp(scores - larger[:, None]), tl.exp(largest - larger)
        total = total * fade + tl.sum(weights, 1)
        sums = tl.dot(weights.to(tl.float16), tl.load(v + at), sums * fade[:, None])
        largest = larger
    tl.store(out + own, sums / total[:, None])


def emit(kernel, capability, types, **constants):
    types = types.split()
    signature = dict(zip(kernel.arg_names, types + ["constexpr"] * len(constants)))
    aligned = {(i,): [["tt.divisibility", 16]] for i, type in enumerate(types) if type != "fp32"}
    source = ASTSource(kernel, signature, constants, aligned)
    ir = triton.compile(source, target=GPUTarget("cuda", capability, 32)).asm["llir"]
    target = f"sm_{capability}{'a' if capability >= 90 else ''}"
    flags = f"-mtriple=nvptx64-nvidia-cuda -mcpu={target} -mattr=+ptx87 -nvptx-short-ptr"
    portable = re.sub(r'directory: "[^"]*"', 'directory: "."', ir)
    file = Path(__file__).resolve().parents[1] / "triton" / f"{kernel.__name__}-sm{capability}.ll"
    file.write_text(f"; FLAGS: {flags} -fp-contract=fast\n{portable}")


emit(scale, 80, "*fp32 *fp32 fp32 i32", BLOCK=512)
emit(softmax, 90, "*bf16 *bf16 i32", BLOCK=2048)
emit(matmul, 90, "*fp16 *fp16 *fp16 i32 i32", M=128, N=64, K=32)
emit(matmul, 100, "*bf16 *bf16 *bf16 i32 i32", M=128, N=128, K=32)
emit(attention, 80, "*fp16 *fp16 *fp16 *fp16 i32", M=64, N=32, D=64)
