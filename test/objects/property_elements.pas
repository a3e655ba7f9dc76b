// A property may stand for an element of a field.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
{$mode objfpc}
type Shape = class
  corners: array[1..2, boolean] of record x, y: integer end;
  property Top: integer read corners[2, true].y write corners[2][true].y;
end;
var s: Shape;
begin
  s := Shape.Create; s.Top := 7; writeln(s.Top, ' ', s.corners[2, true].y)
  // CHECK: 7 7
end.
