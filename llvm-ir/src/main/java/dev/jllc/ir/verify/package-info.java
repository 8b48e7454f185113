/**
 * Checks that IR is well formed. {@link Verifier} walks the module; each class of rules covers one
 * subject and throws a {@link Violation} for the first rule that is broken.
 */
package dev.jllc.ir.verify;
