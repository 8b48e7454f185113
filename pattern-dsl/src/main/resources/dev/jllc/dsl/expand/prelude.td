// The definitions that every rule file starts with.

let i16x2 = vec(2, i16);
let i8x4 = vec(4, i8);
let f16x2 = vec(2, f16);
let bf16x2 = vec(2, bf16);

let Generic = ptr(0);
let Global = ptr(1);
let Shared = ptr(3);
let Const = ptr(4);
let Local = ptr(5);
let Tensor = ptr(6);
let SharedCluster = ptr(7);
let Param = ptr(101);

// The modifier for a pointer type's state space.
fn space(pointer) = {
  0: "", 1: ".global", 3: ".shared", 4: ".const", 5: ".local", 7: ".shared::cluster", 101: ".param",
}[pointer.space];

let Flag = imm(i1);
let Bools = [false, true];

let Pure = [];
// Orders memory accesses, and all threads that take part must arrive together.
let Synchronizes = [Reads, Writes, Observable, Convergent];

fn min(a, b) = if a < b then a else b;
fn max(a, b) = if a < b then b else a;

// A modifier that is there or not, as in: foreach sat in optional(".sat").
fn optional(modifier) = ["", modifier];

// One operand of a type for each name, as in: each(f32, [$a, $b]).
fn each(type, names) = [type:name for name in names];

// The first `count` of the operands $a, $b and $c, and their PTX text.
fn inputs(count, type) = [type:[$a, $b, $c][i] for i in 0..count - 1];
fn inputText(count) = ["$a", "$a, $b", "$a, $b, $c"][count - 1];
