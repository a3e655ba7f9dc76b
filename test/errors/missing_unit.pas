// RUN: %exits 1 %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=error:
begin
  textcolor(yellow);
  // CHECK: error: 'textcolor' is not declared; the unit crt has it, so add that to 'uses'
  // CHECK: error: 'yellow' is not declared; the unit crt has it
  writeln(IntToStr(max(1, 2)));
  // CHECK: error: 'IntToStr' is not declared; the unit sysutils has it
  // CHECK: error: 'max' is not declared; the unit math has it
  SaveToFile('only a method has this name')
  // CHECK: error: 'SaveToFile' is not declared{{$}}
end.
