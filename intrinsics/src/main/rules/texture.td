// Texture fetches and queries, and the handles of textures, samplers and surfaces.

let Cube = geometry("cube", 3);
let Texels = [{name: "f32", type: f32}, {name: "s32", type: i32}, {name: "u32", type: i32}];

// A texture holds its own sampler, or is given one.
let Modes = [
  {name: ".unified", operands: [Handle:$texture], text: "$texture"},
  {name: "", operands: [Handle:$texture, Handle:$sampler], text: "$texture, $sampler"},
];

// `detail` says how the level of a mipmap is chosen.
class Fetch<mode, g, texel, coordinate, detail> {
  let name = "llvm.nvvm.tex{mode.name}.{g.name}{detail.name}.v4{texel.name}.{coordinate.name}";
  let operands = (ins mode.operands, position(g, coordinate.type), detail.operands);
  def : Intrinsic<name, times(4, texel.type), operands,
                  "tex{detail.name}.{g.text}.v4.{texel.name}.{coordinate.name} "
                    + "{$dst}, [{mode.text}, {positionText(g)}]{detail.text};">,
        Doc<"Samples a texture.">;

  // Outside OpenCL's texturing mode, ptxas takes a sampler only with the other forms.
  if mode.name == "" && (g.layered || contains(["3d.level", "cube"], g.name + detail.name)) in
    def : Intrinsic<name, times(4, texel.type), operands,
                    refuse("takes a separate sampler, which needs an OpenCL triple such as nvptx64-nvidia-nvcl")>,
          Where<!openCl>;
}

let Base = {name: "", operands: [], text: ""};
let Level = {name: ".level", operands: [reg(f32):$level], text: ", $level"};
fn gradients(rank) = {
  name: ".grad", operands: [times(rank, reg(f32)):$dx, times(rank, reg(f32)):$dy],
  text: if rank == 3 then ", {$dx, $dx[0]}, {$dy, $dy[0]}" else ", {$dx}, {$dy}",
};

foreach mode in Modes, texel in Texels in with Effects<Reads> {
  let float = Texels[0];
  foreach g in Grids {
    def : Fetch<mode, g, texel, Texels[1], Base>;
    foreach detail in [Base, Level, gradients(g.rank)] in
      def : Fetch<mode, g, texel, float, detail>;
  }
  foreach g in [Cube, arrayOf(Cube)] {
    foreach detail in [Base, Level] in
      def : Fetch<mode, g, texel, float, detail>;
    if mode.name == ".unified" in
      def : Fetch<mode, g, texel, float, gradients(g.rank)>, Requires<ptx(43)>;
  }

  foreach component in ["r", "g", "b", "a"] in
    def : Intrinsic<"llvm.nvvm.tld4{mode.name}.{component}.2d.v4{texel.name}.f32", times(4, texel.type),
                    (ins mode.operands, times(2, reg(f32)):$at),
                    "tld4.{component}.2d.v4.{texel.name}.f32 {$dst}, [{mode.text}, {$at}];">,
          Doc<"One component of each of the four texels around a point.">;
}

foreach property in ImageProperty + ["num_samples", "num_mipmap_levels"] in
  def : Query<"txq", property>;

with Effects<Pure> {
  foreach kind in [{name: "texture", type: "texref"}, {name: "sampler", type: "samplerref"},
                   {name: "surface", type: "surfref"}] in
    def : Intrinsic<"llvm.nvvm.istypep.{kind.name}", i1, (ins reg(i64):$handle), "istypep.{kind.type} $dst, $handle;">,
          Requires<sm_30, ptx(40)>, Doc<"Whether a handle is that of a {kind.name}.">;

  def : Intrinsic<"llvm.nvvm.texsurf.handle.internal.*", i64, (ins handle(Global):$variable),
                  "mov.u64 $dst, $variable;">,
        Doc<"The handle of a texture, sampler or surface variable.">;
}
