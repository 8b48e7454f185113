/**
 * LLVM IR in memory. Where to start:
 *
 * <ul>
 *   <li><b>Structure.</b> An {@link IrModule} holds {@link GlobalValue}s. A {@link Function} is a
 *       chain of {@link Block}s, and a block is a chain of {@link Instruction}s that ends in a
 *       {@link Terminator}.
 *   <li><b>Instructions.</b> Switch on the {@link Opcode}. Only opcodes that carry more than {@link
 *       Flags} and operands have a subclass, such as {@link Call}, {@link Phi} and {@link
 *       MemoryAccess}. {@link Effects} says what may be moved or dropped.
 *   <li><b>Values.</b> Every operand is a {@link Value}. Arguments, instructions and blocks list
 *       their {@link Use}s; {@link Constant}s do not. {@link Operation} covers an instruction and a
 *       {@link ConstantExpression} alike.
 *   <li><b>Types and constants</b> come from the module's {@link Types} and {@link Constants}.
 *       {@link DataLayout} has sizes and offsets.
 *   <li><b>Changing code.</b> {@link Builder} inserts instructions; {@link Cloner} copies them.
 *   <li><b>Intrinsics.</b> {@link Intrinsic} lists LLVM's own. The target's are known only through
 *       an {@link IntrinsicCatalog}.
 * </ul>
 *
 * <p>These classes share a package because they keep each other's links, such as use lists, through
 * members that no pass should reach.
 */
package dev.jllc.ir;
