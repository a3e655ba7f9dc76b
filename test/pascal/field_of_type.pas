// sizeof, low and high take the field of a record type.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
type Pupil = record name: string[20]; term: record marks: array[3..8] of word end end;
begin
  writeln(sizeof(Pupil.name), ' ', low(Pupil.term.marks), ' ', high(Pupil.term.marks))
  // CHECK: 21 3 8
end.
