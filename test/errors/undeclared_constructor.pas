// The object has no method table, which these would have given it. Their uses add no error.
// RUN: %exits 1 %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=error:
type Shape = object size: integer end;
constructor Shape.Init; begin if size < 0 then fail end;
// CHECK: :[[@LINE-1]]:19: error: Shape declares no method 'Init'
destructor Shape.Done; begin end;
// CHECK: :[[@LINE-1]]:18: error: Shape declares no method 'Done'
type Square = object(Shape) end;
var s: Shape; q: Square; p: ^Shape;
begin
  s.Init;
  q.Init;
  with s do Init;
  new(p, Init);
  dispose(p, Done);
  s.Done
end.
