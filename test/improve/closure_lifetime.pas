// A closure keeps its procedure's record alive equally long at every level, used or not.
// RUN: %everywhere %s | FileCheck %s
{$mode objfpc}
type
  Noisy = class(TInterfacedObject) destructor Destroy; override; end;
  Action = reference to procedure;
destructor Noisy.Destroy;
begin writeln('destroyed') end;
var kept: Action;
procedure prepare;
var thing: IInterface;
begin
  thing := Noisy.Create;
  kept := procedure begin thing := nil end;
  kept := procedure begin writeln('second') end
end;
begin
  prepare;
  kept();
  kept := nil;
  writeln('end')
end.
// CHECK:      second
// CHECK-NEXT: destroyed
// CHECK-NEXT: end
