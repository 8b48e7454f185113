fn deeper(x) = ----------------------------------------x;
def : Pat<(add i32:$a, imm(i32):$b), "add.s32 $dst, $a, $b;">,
      Where<deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper(deeper($b)))))))))))))))) == 1>;
