// A recursive caller tries its callee's base cases itself. One that changes something does so once,
// and one that fails is reported from the callee's own frame.
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s
program base_cases;
type
  kind = (number, name, sum, repetition);
  tree = ^node;
  node = record
    case form: kind of
      number, name: (value: longint);
      sum, repetition: (left, right: tree)
  end;
var
  slots: array[1..3] of longint;
  leaves: longint;

function leaf(form: kind; value: longint): tree;
var made: tree;
begin
  new(made); made^.form := form; made^.value := value; leaf := made
end;

function pair(form: kind; left, right: tree): tree;
var made: tree;
begin
  new(made); made^.form := form; made^.left := left; made^.right := right; pair := made
end;

function evaluate(t: tree): longint;
var i, total: longint;
begin
  with t^ do
    case form of
      number: evaluate := value;
      name: evaluate := slots[value];
      sum: evaluate := evaluate(left) + evaluate(right);
      repetition:
        begin
          total := 0;
          for i := 1 to evaluate(left) do
            total := total + evaluate(right);
          evaluate := total
        end
    end
end;

procedure count(depth: longint);
var i: longint;
begin
  depth := depth - 1;
  if depth < 0 then begin inc(leaves); exit end;
  if depth = 1 then inc(leaves, 100);
  for i := 1 to 3 do count(depth)
end;

begin
  count(3 + paramcount);
  writeln(leaves);
  // CHECK: 327
  slots[2] := 5;
  writeln(evaluate(pair(repetition, leaf(number, 3), pair(sum, leaf(name, 2), leaf(number, 1)))));
  // CHECK-NEXT: 18
  writeln(evaluate(pair(repetition, leaf(number, 3), leaf(name, 4))))
  // CHECK-NEXT: base_cases.pas:35:{{.*}} index 4 is outside slots[1..3]
  // CHECK-NEXT: in evaluate {{.*}}base_cases.pas:35
  // CHECK-NEXT: in evaluate {{.*}}base_cases.pas:41
  // CHECK-NEXT: in base_cases {{.*}}base_cases.pas:63
end.
