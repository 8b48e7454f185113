package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/** A variable at module scope. */
public final class GlobalVariable extends GlobalValue {
  private @Nullable Constant initializer;
  private boolean constant;
  private boolean externallyInitialized;
  private AttributeSet attributes = AttributeSet.EMPTY;

  GlobalVariable(IrModule module, String name, Type valueType, int addressSpace) {
    super(module, name, valueType, addressSpace);
  }

  @Override
  public boolean isDeclaration() {
    return initializer == null;
  }

  public @Nullable Constant initializer() {
    return initializer;
  }

  public void setInitializer(@Nullable Constant initializer) {
    this.initializer = initializer;
  }

  public boolean isConstant() {
    return constant;
  }

  public void setConstant(boolean constant) {
    this.constant = constant;
  }

  public boolean isExternallyInitialized() {
    return externallyInitialized;
  }

  public void setExternallyInitialized(boolean externallyInitialized) {
    this.externallyInitialized = externallyInitialized;
  }

  public AttributeSet attributes() {
    return attributes;
  }

  public void setAttributes(AttributeSet attributes) {
    this.attributes = attributes;
  }
}
