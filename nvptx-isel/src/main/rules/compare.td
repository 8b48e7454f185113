// Comparisons and select.

foreach t in Ints {
  foreach test in ["eq", "ne"] in
    def : Pat<("icmp.{test}" t:$a, t:$b), "setp.{test}.b{t.bits} $dst, $a, $b;">;
  foreach s in ["s", "u"], test in ["lt", "le", "gt", "ge"] in
    def : Pat<("icmp.{s}{test}" t:$a, t:$b), "setp.{test}.{s}{t.bits} $dst, $a, $b;">;
}

foreach t in [f16, bf16, f32, f64] {
  class Compare<predicate, test> in
    def : Pat<("fcmp.{predicate}" t:$a, t:$b), "setp.{test}{ftz(t)}.{t} $dst, $a, $b;">,
          Requires<arithmetic(t)>;

  foreach test in ["eq", "ne", "lt", "le", "gt", "ge"] {
    def : Compare<"o{test}", test>;
    def : Compare<"u{test}", "{test}u">;
  }
  def : Compare<"ord", "num">;
  def : Compare<"uno", "nan">;
}

foreach t in [i8, i16x2, i8x4, f32, f32x2, f64] + Ints + Halves + Bfloats {
  let type = if t == f32 || t == f64 then t else "b{width(t)}";
  let Value = if t.lanes == 1 then literal(t) else t;
  def : Pat<(select i1:$if, Value:$a, Value:$b), "selp.{type} $dst, $a, $b, $if;">;
}

// There is no selp.pred.
def : Pat<(select i1:$if, i1:$a, i1:0), "and.pred $dst, $if, $a;">, Priority<1>;
def : Pat<(select i1:$if, i1:1, i1:$b), "or.pred $dst, $if, $b;">;
def : Pat<(select i1:$if, i1:$a, i1:$b),
          ["and.pred $yes, $if, $a;", "not.pred $else, $if;", "and.pred $no, $else, $b;",
           "or.pred $dst, $yes, $no;"]>,
      Temps<each(i1, [$yes, $else, $no])>;
