// `nestc run` passes on arguments, input, output and exit status, and leaves no file.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: for target in x86_64 aarch64; do \
// RUN:   echo 21 | TMPDIR=%t %exits 7 %nestc run %s --target=$target-linux-gnu \
// RUN:     -- -o 'two words' '' -- 2>&1 | FileCheck %s || exit; \
// RUN: done
// RUN: ls -A | count 0

// CHECK: [./run][-o][two words][][--]
// CHECK-NEXT: 42
// CHECK-NEXT: leaving
var
  i, n: integer;
begin
  for i := 0 to paramcount do
    write('[', paramstr(i), ']');
  writeln;
  readln(n);
  writeln(2 * n);
  flush(output);
  writeln(stderr, 'leaving');
  halt(7)
end.
