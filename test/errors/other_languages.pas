// RUN: %exits 1 %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=error:
var a: array[10] of integer;
// CHECK: :[[@LINE-1]]:14: error: an index needs both its bounds, as in 1..10
  n: int;
  // CHECK: :[[@LINE-1]]:6: error: 'Int' is a function, not a type
  i: integer; v: array[1..3] of integer; s: string;
function f: integer;
begin return(1) end;
// CHECK: :[[@LINE-1]]:7: error: 'return' is not declared; assign to the function's name
begin
  /* a remark */
  // CHECK: :[[@LINE-1]]:3: error: Pascal writes a comment as { ... } or (* ... *)
  if (i > 0) && (i < 5) then i := 1;
  // CHECK: :[[@LINE-1]]:14: error: Pascal writes 'and' for '&&'
  i := i % 2;
  // CHECK: :[[@LINE-1]]:10: error: Pascal writes 'mod' for '%'
  if i = 1 or i = 2 then i := 0;
  // CHECK: :[[@LINE-1]]:17: error: comparisons cannot be chained; put each in parentheses
  i := i ^ 2;
  // CHECK: :[[@LINE-1]]:10: error: '^' is no power in Pascal
  v(1) := 2;
  // CHECK: :[[@LINE-1]]:4: error: an index of 'v' goes in square brackets
  s := 'n = ' + i;
  // CHECK: :[[@LINE-1]]:15: error: '+' cannot be applied to string and integer; convert one
  for i := 1 to 9 step 2 do writeln;
  // CHECK: :[[@LINE-1]]:19: error: a for loop counts by one; for another step, use while
  case i of
    1: write('a'); writeln;
    // CHECK: :[[@LINE-1]]:20: error: expected a label or 'end'; an arm with several statements
    2: writeln
  end
end.
