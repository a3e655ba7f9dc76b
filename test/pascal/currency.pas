// A formula on currency is rounded once, when it is stored or passed. The values are Free Pascal's.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
{$mode objfpc}
function Passed(Amount: Currency): Currency;
begin
  Result := Amount;
end;

var
  Price, Total: Currency;
  Rate, Real: Double;
  Count: Integer;
begin
  Price := 10;
  Count := 7;
  Total := Price / Count * Count;
  WriteLn(Total:0:4, ' ', Passed(Price / Count) * Count:0:4, ' ', Price / Count:0:6);
  // CHECK: 10.0000 10.0002 1.428600
  Real := Price / Count;
  WriteLn(Real:0:8);
  // CHECK-NEXT: 1.42857143
  Rate := 1 / 3;
  Total := Price * (1 + Rate) * 300;
  WriteLn(Total:0:4, ' ', -(Price / 3) * 3:0:4);
  // CHECK-NEXT: 4000.0000 -10.0000

  // Halves go to the even neighbour, and a constant has four decimals like any currency.
  Price := 0.0005;
  Total := Price / 2;
  Write(Total:0:4, ' ');
  Price := 1000;
  WriteLn(Price * 0.04126:0:4);
  // CHECK-NEXT: 0.0002 41.3000

  // Only what becomes a currency has to fit in one.
  Real := 1e18;
  Real := Real + Price;
  WriteLn(Real / 1e18:0:4);
  // CHECK-NEXT: 1.0000
end.
