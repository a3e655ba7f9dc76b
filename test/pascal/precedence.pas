// RUN: %nestc run %s | FileCheck %s --match-full-lines
{$mode objfpc}
var o: TObject; no: boolean; a, b: integer;
begin
  o := TObject.Create; no := false; a := 1; b := 2;
  writeln(no or o is TObject, ' ', o is TObject and no, ' ', no = o is TObject);
  // CHECK: TRUE FALSE FALSE
  writeln(a < b = no, ' ', a < b > no, ' ', a = b in [no])
  // CHECK-NEXT: FALSE TRUE TRUE
end.
