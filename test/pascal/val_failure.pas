// Text that is no value sets the code, and is no run-time error.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
var b: byte; choice: 1..5; code: integer;
begin
  val('-1', b, code); writeln(b, ' ', code);
  // CHECK: 0 2
  val('?', choice, code); writeln(code);
  // CHECK-NEXT: 1
  val('4', choice, code); writeln(choice, ' ', code)
  // CHECK-NEXT: 4 0
end.
