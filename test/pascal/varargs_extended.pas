// An extended variable reaches C as a long double, and a real constant as a double.
// REQUIRES: x86_64
// RUN: %nestc run %s | FileCheck %s --match-full-lines
function printf(format: pchar): longint; cdecl; varargs; external;
var e: extended;
begin
  e := 2.5; printf('%.1Lf %.1f'#10, e, 0.1)
  // CHECK: 2.5 0.1
end.
