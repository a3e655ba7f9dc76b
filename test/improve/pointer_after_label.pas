// A goto may bring another pointer to a label, or into a loop, so it is checked again there.
// RUN: %exits 216 %native %s 2>&1 | FileCheck %s
label 1;
var p: ^longint; rounds: longint;
begin
  new(p); p^ := 1; rounds := 0;
  while rounds < 2 do
  begin
    writeln(p^);
1:  inc(rounds)
  end;
  p := nil; rounds := paramcount;
  goto 1
end.
// CHECK:      1
// CHECK-NEXT: 1
// CHECK-NEXT: pointer_after_label.pas:9:{{.*}} p is nil
