package dev.jllc;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ObjectArrays;
import dev.jllc.intrinsics.NvvmIntrinsics;
import dev.jllc.ir.Attribute;
import dev.jllc.ir.AttributeList;
import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Call;
import dev.jllc.ir.Function;
import dev.jllc.ir.InlineAsm;
import dev.jllc.ir.LaunchBound;
import dev.jllc.ir.Linkage;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.Names;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.TargetIntrinsic;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ir.diag.SourceMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Writes the body of a kernel or a device function, statement by statement. It is lent to a lambda
 * by {@link ModuleBuilder}, and is of no use once that returns.
 *
 * <p>The lambdas of branches and loops run once, now, to write their code. A wrong argument throws
 * an {@link IllegalArgumentException}; a call that is out of place, an {@link
 * IllegalStateException}.
 */
public final class FunctionBuilder {
  private final Body body;
  private final DataType resultType;
  private final ControlFlow flow;
  private final Map<String, Operand> parameters = new LinkedHashMap<>();

  FunctionBuilder(Body body, DataType resultType, List<Parameter> declared) {
    this.body = body;
    this.resultType = resultType;
    flow = new ControlFlow(body);
    for (int i = 0; i < declared.size(); i++) {
      Parameter parameter = declared.get(i);
      Value argument = body.function.argument(i);
      argument.setName(Names.encode(parameter.name));
      checkArgument(
          parameters.put(parameter.name, body.result(argument, parameter.type)) == null,
          "two parameters are called %s",
          parameter.name);
    }
  }

  /** The parameter of that name. */
  public Operand parameter(String name) {
    Operand parameter = parameters.get(name);
    if (parameter == null) {
      throw new IllegalArgumentException(
          "there is no parameter " + name + " among " + parameters.keySet());
    }
    return parameter;
  }

  /** The parameter of that name, which is a pointer. */
  public Pointer pointer(String name) {
    return parameter(name).asPointer();
  }

  /**
   * A number, in each lane if the type is a vector. A float is rounded to the type; an integer must
   * fit its width, with a sign or without. {@code BOOL} takes 0 and 1.
   */
  public Operand constant(DataType type, Number value) {
    return body.module.constant(type, value);
  }

  /** A variable of this thread, to load and store. Above {@code -O0} it lives in a register. */
  public Pointer variable(Operand initial) {
    Pointer variable = reserve(initial.type(), active().type(initial.type()));
    variable.store(initial);
    return variable;
  }

  /** The first element of an array of this thread, whose contents start undefined. */
  public Pointer localArray(DataType element, int length) {
    return reserve(element, body.module.arrayOf(element, length));
  }

  private Pointer reserve(DataType element, Type whole) {
    DataType pointer = element.pointer(Space.GENERIC);
    return active()
        .result(body.reserve(whole, body.module.alignmentOf(element)), pointer)
        .asPointer();
  }

  /** CUDA's {@code threadIdx}, as an {@code I32}. */
  public Operand threadIndex(Axis axis) {
    return register("tid", axis);
  }

  /** CUDA's {@code blockDim}, as an {@code I32}. */
  public Operand blockSize(Axis axis) {
    return register("ntid", axis);
  }

  /** CUDA's {@code blockIdx}, as an {@code I32}. */
  public Operand blockIndex(Axis axis) {
    return register("ctaid", axis);
  }

  /** CUDA's {@code gridDim}, as an {@code I32}. */
  public Operand gridSize(Axis axis) {
    return register("nctaid", axis);
  }

  /** {@code blockIdx * blockDim + threadIdx}, as an {@code I32}. */
  public Operand globalIndex(Axis axis) {
    return blockIndex(axis).mul(blockSize(axis)).add(threadIndex(axis));
  }

  private Operand register(String name, Axis axis) {
    return intrinsic(
        "llvm.nvvm.read.ptx.sreg." + name + "." + axis.name().toLowerCase(Locale.ROOT),
        DataType.I32);
  }

  /** CUDA's {@code __syncthreads}. All threads of the block must reach it together. */
  public void barrier() {
    intrinsic("llvm.nvvm.barrier.cta.sync.aligned.all", DataType.VOID, constant(DataType.I32, 0));
  }

  /** Orders this thread's accesses, as seen by those in {@code scope}. It cannot be relaxed. */
  public void fence(Atomic.Order order, Atomic.Scope scope) {
    MemoryAccess fence = new MemoryAccess(Opcode.FENCE, Type.VOID, 0);
    fence.setOrdering(order.toIr());
    fence.setScope(scope.toIr());
    body.verified(active().emit().insert(fence));
  }

  /** Runs {@code then} where the condition holds. */
  public void ifThen(Operand condition, Runnable then) {
    ifElse(condition, then, () -> {});
  }

  /** Runs one of the two. */
  public void ifElse(Operand condition, Runnable then, Runnable otherwise) {
    flow().ifElse(condition, then, otherwise);
  }

  /** {@code for (i = from; i < to; i++)}, in the integer type of the bounds. */
  public void forRange(Operand from, Operand to, Consumer<Operand> code) {
    forRange(from, to, from.like(1), code);
  }

  /** {@code for (i = from; i < to; i += step)}. The step is positive, and i must not overflow. */
  public void forRange(Operand from, Operand to, Operand step, Consumer<Operand> code) {
    flow().forRange(from, to, step, code);
  }

  /** Runs {@code code} for as long as what {@code condition} computes holds. */
  public void whileLoop(Supplier<Operand> condition, Runnable code) {
    flow().whileLoop(condition, code);
  }

  /** Leaves the innermost loop. */
  public void breakLoop() {
    flow().breakLoop();
  }

  /** Goes on with the innermost loop's next round. */
  public void continueLoop() {
    flow().continueLoop();
  }

  /** Leaves a function that has no result. At the end of the body it is implied. */
  public void ret() {
    checkArgument(resultType.equals(DataType.VOID), "the function must return %s", resultType);
    active().emit().ret();
  }

  /** Leaves the function with its result. */
  public void ret(Operand result) {
    active().emit().ret(body.use(result, resultType, "the result"));
  }

  /** Calls a function that the module has declared or begun to define. */
  public Operand call(String function, Operand... arguments) {
    ModuleBuilder.Callee callee = body.module.callee(function);
    List<DataType> types = callee.parameters();
    checkArgument(
        arguments.length == types.size(),
        "%s takes %s arguments, not %s",
        function,
        types.size(),
        arguments.length);
    Value[] values = new Value[arguments.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = body.use(arguments[i], types.get(i), "argument " + (i + 1) + " of " + function);
    }
    return body.result(active().emit().call(callee.function(), values), callee.result());
  }

  /** A mathematical function of operands that have one floating-point type. */
  public Operand math(MathFunction function, Operand... operands) {
    return new Arithmetic(active()).math(function, operands);
  }

  /**
   * Calls an intrinsic by its full name in LLVM 22, such as {@code llvm.ctpop.i32} or {@code
   * llvm.nvvm.shfl.sync.bfly.f32}. The signature of one that jllc knows is checked now; any other
   * is left to the compile, which may have rules for it.
   */
  public Operand intrinsic(String name, DataType result, Operand... arguments) {
    checkArgument(
        name.startsWith("llvm."), "an intrinsic's name starts with llvm., unlike %s", name);
    Value[] values = body.useAll(arguments);
    Function callee = body.function.module().declare(Names.encode(name), signature(result, values));
    Call call =
        body.verified(
            active()
                .emit()
                .insert(new Call(signature(result, values), ObjectArrays.concat(values, callee))));
    TargetIntrinsic known = callee.intrinsic() == null ? NvvmIntrinsics.rules().find(name) : null;
    body.refuseIf(known == null ? null : known.problemWith(call), call);
    return body.result(body.relaxed(call, result), result);
  }

  /**
   * Inline PTX, which is never removed or duplicated into branches. Several outputs make a {@link
   * DataType#tuple}.
   *
   * @param text with {@code $0}, {@code $1} and so on for the outputs and then the inputs
   * @param constraints as in LLVM, such as {@code =r,r,l,~{memory}}
   */
  public Operand asm(String text, String constraints, DataType result, Operand... inputs) {
    Value[] values = body.useAll(inputs);
    InlineAsm asm =
        new InlineAsm(Names.encode(text), Names.encode(constraints), InlineAsm.SIDE_EFFECT);
    Call call = new Call(signature(result, values), ObjectArrays.concat(values, asm));
    call.setAttributes(AttributeList.EMPTY.withFunction(ModuleBuilder.CONVERGENT));
    return body.result(body.verified(active().emit().insert(call)), result);
  }

  private Type signature(DataType result, Value[] arguments) {
    Type[] types = Arrays.stream(arguments).map(Value::type).toArray(Type[]::new);
    return body.function.module().types().function(body.type(result), types, false);
  }

  /** CUDA's {@code printf}. The format is checked; a 64-bit integer needs {@code %lld}. */
  public void printf(String format, Operand... arguments) {
    Printf.emit(active(), format, arguments);
  }

  /** Gives those flags, and no others, to the floating-point operations from here on. */
  public void fastMath(FastMath... flags) {
    active().fastMathFlags = FastMath.bits(flags);
  }

  /**
   * Says that the code from here on comes from that place in the author's own source. Errors,
   * warnings, the simulator's faults and profilers then show it.
   *
   * @param line counted from 1
   * @param column counted from 1, or 0 for none
   */
  public void at(String file, int line, int column) {
    checkArgument(
        line > 0 && column >= 0 && column <= Character.MAX_VALUE,
        "%s:%s is not a place",
        line,
        column);
    active()
        .locator
        .locatedAt(
            SourceMap.NOWHERE, body.module.lines.location(body.function, file, line, column));
  }

  /** Promises that a block of this kernel has at most that many threads. */
  public void maxThreads(int threads) {
    bound(LaunchBound.MAX_BLOCK_SIZE, threads);
  }

  /** Requires blocks of exactly that shape of every launch of this kernel. */
  public void requireBlockSize(int x, int y, int z) {
    bound(LaunchBound.BLOCK_SIZE, x, y, z);
  }

  /** Requires clusters of exactly that many blocks, on sm_90 and later. */
  public void requireClusterSize(int x, int y, int z) {
    bound(LaunchBound.CLUSTER_SIZE, x, y, z);
  }

  /** Asks ptxas to fit that many blocks of this kernel on one multiprocessor. */
  public void minBlocksPerMultiprocessor(int blocks) {
    bound(LaunchBound.MIN_BLOCKS, blocks);
  }

  /** Limits the registers of a thread of this kernel. */
  public void maxRegisters(int registers) {
    bound(LaunchBound.MAX_REGISTERS, registers);
  }

  private void bound(LaunchBound bound, int... numbers) {
    Function kernel = active().function;
    checkState(kernel.isKernel(), "only a kernel has launch bounds");
    checkArgument(Arrays.stream(numbers).allMatch(n -> n > 0), "a launch bound must be positive");
    String text = Arrays.stream(numbers).mapToObj(Integer::toString).collect(joining(","));
    AttributeSet attributes =
        kernel.attributes().function().with(Attribute.string(bound.attribute(), text));
    kernel.setAttributes(kernel.attributes().withFunction(attributes));
  }

  /** Lets other modules call this device function, which otherwise only its own module sees. */
  public void export() {
    active().function.setLinkage(Linkage.EXTERNAL);
  }

  void finish() {
    if (body.isReachable()) {
      checkState(
          resultType.equals(DataType.VOID),
          "%s can end without returning %s",
          body.function,
          resultType);
      ret();
    }
    LineTable.complete(body.function);
  }

  private ControlFlow flow() {
    active();
    return flow;
  }

  private Body active() {
    checkState(body.module.body() == body, "%s is not the function being built", body.function);
    return body;
  }
}
