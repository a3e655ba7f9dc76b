// A loop that writes, or may halt, still keeps the program's variables in registers.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %exits 3 %everywhere %s | FileCheck %s
program registers;
var
  total: int64;
  i: longint;
procedure add(n: longint);
begin
  total := total + n
end;
begin
  for i := 1 to 1000 + random(1) do
  begin
    add(i);
    if total mod 250 = 0 then write('.');
    if total > 400000 then
    begin
      writeln(total);
      halt(3)
    end
  end
end.
// IR:     call void @nest_write_char_slowly
// IR-NOT: load i64, ptr @registers.total
// CHECK: .400065
