// Under {$H+} only a long string or a string constant makes a sum long.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
{$H+}
var s: shortstring; a: string;
begin
  s := stringofchar('x', 200); a := '';
  writeln(length(s + s), ' ', length(s + 'y' + s), ' ', length('yy' + s + s), ' ', length(a + s + s))
  // CHECK: 255 255 402 400
end.
