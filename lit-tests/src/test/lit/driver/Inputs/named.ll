define i32 @twice(i32 %input) {
  %doubled = add i32 %input, %input
  ret i32 %doubled
}
