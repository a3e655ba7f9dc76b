// Turbo Pascal's array of one element, which stands for any number, draws no warning under {$R-}.
// RUN: %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=warning:
type Cells = array[0..0] of longint;
var p: ^Cells;
begin
  getmem(p, 40);
  p^[8] := 1;
  // CHECK: :[[@LINE-1]]:6: warning: index 8 is outside p^[0..0]
  {$R-} p^[9] := 1
end.
