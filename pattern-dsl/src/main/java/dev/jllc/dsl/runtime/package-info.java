/**
 * What the generated classes extend, and how the selector finds a rule. Start at {@link RuleSet}.
 */
package dev.jllc.dsl.runtime;
