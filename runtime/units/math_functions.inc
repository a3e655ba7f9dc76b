{ The real functions. }

{ ---- Powers and logarithms ---- }

function nest_power_integer(Base, Exponent: Int64): Int64;
begin
  if Exponent < 0 then
    Exit(Ord(Abs(Base) = 1) * IfThen(Odd(Exponent), Base, 1));
  Result := 1;
  while Exponent > 0 do
  begin
    if Odd(Exponent) then
      Result := Result * Base;
    Exponent := Exponent shr 1;
    if Exponent > 0 then
      Base := Base * Base;
  end;
end;

function nest_power_real(Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

function IntPower(Base: Float; Exponent: LongInt): Float;
var
  Left: Int64;
begin
  if Exponent < 0 then
    Base := 1 / NotZero(Base);
  Left := Abs(Int64(Exponent));
  Result := 1;
  while Left > 0 do
  begin
    if Odd(Left) then
      Result := Result * Base;
    Left := Left shr 1;
    if Left > 0 then
      Base := Sqr(Base);
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Base = 0) and (Exponent > 0) then
    Result := 0
  else if (Abs(Exponent) <= High(LongInt)) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else
    Result := Exp(Exponent * CheckedLn(Base));
end;

function Log10(X: Float): Float;
begin
  Result := CheckedLn(X) * 0.43429448190325182765;
end;

function Log2(X: Float): Float;
begin
  Result := nest_math_log2(NotZero(NotNegative(X)));
end;

function LogN(Base, X: Float): Float;
begin
  Result := CheckedLn(X) / NotZero(CheckedLn(Base));
end;

function LnXP1(X: Float): Float;
var
  Rounded: Float;
begin
  Rounded := 1 + X;
  if Rounded = 1 then
    Exit(X);
  Result := CheckedLn(Rounded);
  if X < 4 then
    Result := Result + (X - (Rounded - 1)) / Rounded;
end;

function Ldexp(X: Float; Exponent: LongInt): Float;
begin
  Result := X * IntPower(2, Exponent);
end;

procedure Frexp(X: Float; var Mantissa: Float; var Exponent: LongInt);
begin
  Mantissa := nest_math_split(X, Exponent);
end;

function Hypot(X, Y: Float): Float;
begin
  Result := Max(Abs(X), Abs(Y));
  if Result > 0 then
    Result := Result * Sqrt(1 + Sqr(Min(Abs(X), Abs(Y)) / Result));
end;

{ ---- Rounding and division ---- }

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X);
  Dec(Result, Ord(Result > X));
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Ord(Result < X));
end;

function Floor(X: Float): LongInt;
begin
  Result := LongInt(Floor64(X));
end;

function Ceil(X: Float): LongInt;
begin
  Result := LongInt(Ceil64(X));
end;

function FMod(A, B: Float): Float;
begin
  Result := A - B * Int(A / NotZero(B));
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Word(Dividend div Divisor);
  Remainder := Word(Dividend mod Divisor);
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Cardinal; Divisor: Cardinal; var Quotient, Remainder: Cardinal);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: LongInt; var Quotient, Remainder: LongInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

{ ---- Angles ---- }

function DegToRad(X: Float): Float;
begin
  Result := X * (Pi / 180);
end;

function RadToDeg(X: Float): Float;
begin
  Result := X * (180 / Pi);
end;

function GradToRad(X: Float): Float;
begin
  Result := X * (Pi / 200);
end;

function RadToGrad(X: Float): Float;
begin
  Result := X * (200 / Pi);
end;

function DegToGrad(X: Float): Float;
begin
  Result := X * (200.0 / 180.0);
end;

function GradToDeg(X: Float): Float;
begin
  Result := X * (180.0 / 200.0);
end;

function CycleToRad(X: Float): Float;
begin
  Result := X * (2 * Pi);
end;

function RadToCycle(X: Float): Float;
begin
  Result := X * (1 / (2 * Pi));
end;

function Tan(X: Float): Float;
begin
  Result := nest_math_tan(X);
end;

function Cotan(X: Float): Float;
begin
  Result := 1 / NotZero(Tan(X));
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / NotZero(Sin(X));
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt(NotNegative((1 - X) * (1 + X))));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt(NotNegative((1 - X) * (1 + X))), X);
end;

function ArcTan2(Y, X: Float): Float;
begin
  Result := nest_math_arctan2(Y, X);
end;

{ ---- Hyperbolic functions ---- }

function Sinh(X: Float): Float;
begin
  Result := 0.5 * (Exp(X) - 1 / Exp(X));
end;

function Cosh(X: Float): Float;
begin
  Result := 0.5 * (Exp(X) + 1 / Exp(X));
end;

function Tanh(X: Float): Float;
begin
  if Abs(X) > 100 then
    Exit(Sign(X));
  Result := (1 - Exp(-2 * X)) / (1 + Exp(-2 * X));
end;

function ArcSinh(X: Float): Float;
begin
  Result := Sign(X) * Ln(Abs(X) + Sqrt(1 + X * X));
end;

function ArcCosh(X: Float): Float;
begin
  Result := CheckedLn(X + Sqrt(NotNegative((X - 1) * (X + 1))));
end;

function ArcTanh(X: Float): Float;
begin
  Result := 0.5 * (LnXP1(X) - LnXP1(-X));
end;

function ArSinh(X: Float): Float;
begin
  Result := ArcSinh(X);
end;

function ArCosh(X: Float): Float;
begin
  Result := ArcCosh(X);
end;

function ArTanh(X: Float): Float;
begin
  Result := ArcTanh(X);
end;
