// A fault within the runtime or the C library shows every call, also from a routine with no frame.
// RUN: for target in x86_64 aarch64; do for way in Fill Seek Measure; do \
// RUN:   %exits 216 %nestc run -O0 --target=$target-linux-gnu %s -- $way 2>&1 \
// RUN:   | FileCheck %s -DWAY=$way || exit; done; done
// RUN: %exits 216 %nestc run -O0 -static %s -- Measure 2>&1 | FileCheck %s -DWAY=Measure
// RUN: %exits 216 %nestc run -O0 -static --target=aarch64-linux-gnu %s -- Measure 2>&1 \
// RUN:   | FileCheck %s -DWAY=Measure
// CHECK: wild_pointer.pas:{{[0-9]+}}: run-time error: access through an invalid pointer
// CHECK-NEXT: in {{FillWord|IndexWord|StrLen}}
// CHECK-NEXT: in [[WAY]]
// CHECK-NEXT: in wild_pointer
procedure Fill(P: PChar);
begin FillWord(P^, 50, 3) end;
procedure Seek(P: PChar);
begin WriteLn(IndexWord(P^, 50, 3)) end;
procedure Measure(P: PChar);
begin WriteLn(StrLen(P)) end;

var
  Wild: PChar;
begin
  Wild := PChar(PtrUInt(100000));
  if ParamStr(1) = 'Fill' then Fill(Wild);
  if ParamStr(1) = 'Seek' then Seek(Wild);
  Measure(Wild);
end.
