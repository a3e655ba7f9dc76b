// RUN: %everywhere %s | FileCheck %s --match-full-lines --strict-whitespace
{$mode objfpc}
uses math;
const
  Sample: array[1..4] of Double = (2, 4, 4.5, 9);
  Counts: array[1..3] of LongInt = (3, -1, 7);
var
  Quotient, Remainder: LongInt;
  Zero: Double = 0;
begin
  WriteLn(Min(3, -2), ' ', Max(5000000000, 1), ' ', Max(1.5, 2.5):0:1, ' ', Sign(-0.5), ' ',
    EnsureRange(12, 1, 10), ' ', InRange(1, 1, 2), ' ', IfThen(False, 1, 2), ' ', CompareValue(1,
    2));
  // CHECK:-2 5000000000 2.5 -1 10 TRUE 2 -1
  DivMod(-7, 2, Quotient, Remainder);
  WriteLn(Floor(-2.5), ' ', Ceil(-2.5), ' ', Floor(3.0), ' ', Ceil64(3e10 + 0.5), ' ', Quotient,
    Remainder);
  WriteLn(RoundTo(2.5, 0):0:1, ' ', SimpleRoundTo(-2.5, 0):0:1, ' ', RoundTo(1234.0, 2):0:0, ' ',
    FMod(7.5, 2):0:1);
  // CHECK-NEXT:-3 -2 3 30000000001 -3-1
  // CHECK-NEXT:2.0 -3.0 1200 1.5
  WriteLn(Power(2, 40):0:0, ' ', Power(-2, -3):0:3, ' ', Power(9, 0.5):0:6, ' ', Power(0, 0):0:0);
  WriteLn(Log10(1000):0:6, ' ', Log2(8):0:6, ' ', LogN(3, 81):0:6, ' ', Hypot(3, -4):0:6, ' ',
    Ldexp(3, 4):0:0);
  // CHECK-NEXT:1099511627776 -0.125 3.000000 1
  // CHECK-NEXT:3.000000 3.000000 4.000000 5.000000 48
  WriteLn(Tan(1):0:9, ' ', RadToDeg(ArcSin(0.5)):0:9, ' ', ArcCos(-1):0:9, ' ', ArcTan2(-1,
    -1):0:9);
  WriteLn(Sinh(1):0:9, ' ', Cosh(1):0:9, ' ', Tanh(-1):0:9, ' ', ArcSinh(-1):0:9, ' ',
    ArcTanh(0.5):0:9);
  // CHECK-NEXT:1.557407725 30.000000000 3.141592654 -2.356194490
  // CHECK-NEXT:1.175201194 1.543080635 -0.761594156 -0.881373587 0.549306144
  WriteLn(Sum(Sample):0:2, ' ', Mean(Sample):0:3, ' ', StdDev(Sample):0:6, ' ',
    PopnVariance(Sample):0:6);
  WriteLn(MaxValue(Sample):0:0, ' ', MinIntValue(Counts), ' ', SumInt(Counts));
  // CHECK-NEXT:19.50 4.875 2.954516 6.546875
  // CHECK-NEXT:9 -1 9
  RandSeed := 1;
  WriteLn(RandomRange(10, 1000), ' ', RandomRange(5, -5), ' ', RandG(0, 1):0:6);
  // CHECK-NEXT:971 -1 -0.568040
  WriteLn(SameValue(Sample[2], Sample[3], 0.5), IsZero(Zero + 1e-3), IsNan(NaN),
    IsInfinite(NegInfinity));
  SetExceptionMask(GetExceptionMask + [exZeroDivide, exInvalidOp]);
  WriteLn(1 / Zero:0:0, ' ', Log10(Zero):0:0, ' ', IsNan(ArcSin(Zero + 2)));
  // CHECK-NEXT:TRUEFALSETRUETRUE
  // CHECK-NEXT:+Inf -Inf TRUE
  WriteLn(Trunc(1 / Zero), ' ', Round(Zero / Zero), ' ', Trunc(Zero - 2.5));
  // CHECK-NEXT:-9223372036854775808 -9223372036854775808 -2
end.
