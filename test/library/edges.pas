// Values at and beyond what a routine takes.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
{$mode objfpc}{$H+}
uses sysutils, classes, dateutils, math;
var
  S: Single;
  C: Currency;
  Quotient, Remainder: Word;
  Builder: TStringBuilder;
  Step: Integer;
begin
  WriteLn(TryStrToFloat('1e50', S), ' ', TryStrToFloat('-3e38', S), ' ', TryStrToCurr('1e30', C));
  // CHECK: FALSE TRUE FALSE
  DivMod(-7, 2, Quotient, Remainder);
  WriteLn(Quotient, ' ', Remainder);
  // CHECK-NEXT: 65533 65535
  WriteLn(DateTimeToUnix(EncodeDateTime(2020, 1, 1, 0, 0, 0, 700)), ' ',
    DateTimeToUnix(EncodeDateTime(1969, 12, 31, 23, 59, 58, 700)), ' ', FormatDateTime('yyyy', 3e6));
  // CHECK-NEXT: 1577836800 -2 9999
  Builder := TStringBuilder.Create('abc');
  for Step := 1 to 5 do
    try
      case Step of
        1: Builder.Insert(4, 'x');
        2: WriteLn(Builder.Chars[5]);
        3: Builder.Remove(2, 2);
        4: TStringList.Create.LoadFromFile('.');
        5: ForceDirectories('');
      end;
    except
      on E: Exception do WriteLn(E.ClassName);
    end;
  // CHECK-COUNT-3: ERangeError
  // CHECK-NEXT: EFOpenError
  // CHECK-NEXT: EInOutError
  WriteLn(Builder.Insert(3, 'd').Remove(1, 2).ToString);
  // CHECK-NEXT: ad
end.
