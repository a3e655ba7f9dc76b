// A small record is copied field by field, with its padding, and a guarded test becomes a choice.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %everywhere %s | FileCheck %s
type Item = record flag: boolean; key: longint; weight: double end;
var heap: array[1..7] of Item; held: Item; i, child: longint;
begin
  fillchar(heap, sizeof(heap), 1 + paramcount);
  for i := 1 to 7 do heap[i].key := i * 5 mod 7;
  i := 1;
  while 2 * i <= 7 - paramcount do
  begin
    child := 2 * i;
    if (child < 7 - paramcount) and (heap[child + 1].key < heap[child].key) then inc(child);
    held := heap[i]; heap[i] := heap[child]; heap[child] := held;
    i := child
  end;
  writeln(i, ' ', held.key, ' ', comparebyte(held, heap[i], sizeof(held)), ' ', pbyte(@held)[2])
end.
// IR-NOT: llvm.memcpy
// CHECK: 7 5 0 1
