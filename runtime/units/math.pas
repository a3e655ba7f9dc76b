{ Real functions, rounding and statistics. Each function is computed by the formula that gives the
  same last bit as Free Pascal's. }
unit math;

{$mode objfpc}{$H+}{$macro on}

interface

uses sysutils;

type
  EInvalidArgument = class(EMathError);
  Float = Extended;
  PFloat = ^Float;
  TValueSign = -1..1;
  TValueRelationship = -1..1;
  TRoundToRange = -37..37;
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MinExtended = 3.4e-4932;
  MaxExtended = 1.1e+4932;
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
{$else}
  MinFloat = MinDouble;
  MaxFloat = MaxDouble;
{$endif}
{$push}{$R-}{$Q-}
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;
{$pop}

  NegativeValue = -1;
  ZeroValue = 0;
  PositiveValue = 1;
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

{ ---- The floating-point unit ---- }

function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(Mode: TFPUPrecisionMode): TFPUPrecisionMode;
function GetRoundMode: TFPURoundingMode;
function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
function IsNan(X: Float): Boolean;
function IsInfinite(X: Float): Boolean;

{ ---- Comparing and choosing ---- }

function Min(A, B: LongInt): LongInt;
function Max(A, B: LongInt): LongInt;
function Sign(X: LongInt): TValueSign;
function Min(A, B: Int64): Int64;
function Max(A, B: Int64): Int64;
function Sign(X: Int64): TValueSign;
function Min(A, B: QWord): QWord;
function Max(A, B: QWord): QWord;
function Sign(X: QWord): TValueSign;
function Min(A, B: Single): Single;
function Max(A, B: Single): Single;
function Sign(X: Single): TValueSign;
function Min(A, B: Double): Double;
function Max(A, B: Double): Double;
function Sign(X: Double): TValueSign;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function Min(A, B: Extended): Extended;
function Max(A, B: Extended): Extended;
function Sign(X: Extended): TValueSign;
{$endif}
function InRange(X, Least, Most: LongInt): Boolean;
function EnsureRange(X, Least, Most: LongInt): LongInt;
function IfThen(Condition: Boolean; IfTrue: LongInt; IfFalse: LongInt = 0): LongInt; overload;
function InRange(X, Least, Most: Int64): Boolean;
function EnsureRange(X, Least, Most: Int64): Int64;
function IfThen(Condition: Boolean; IfTrue: Int64; IfFalse: Int64 = 0): Int64; overload;
function InRange(X, Least, Most: Double): Boolean;
function EnsureRange(X, Least, Most: Double): Double;
function IfThen(Condition: Boolean; IfTrue: Double; IfFalse: Double = 0): Double; overload;
function CompareValue(A, B: LongInt): TValueRelationship;
function CompareValue(A, B: Int64): TValueRelationship;
function CompareValue(A, B: QWord): TValueRelationship;
function SameValue(A, B: Single; Epsilon: Single = 0): Boolean;
function IsZero(X: Single; Epsilon: Single = 0): Boolean;
function CompareValue(A, B: Single; Epsilon: Single = 0): TValueRelationship;
function SameValue(A, B: Double; Epsilon: Double = 0): Boolean;
function IsZero(X: Double; Epsilon: Double = 0): Boolean;
function CompareValue(A, B: Double; Epsilon: Double = 0): TValueRelationship;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function SameValue(A, B: Extended; Epsilon: Extended = 0): Boolean;
function IsZero(X: Extended; Epsilon: Extended = 0): Boolean;
function CompareValue(A, B: Extended; Epsilon: Extended = 0): TValueRelationship;
{$endif}

{ ---- Powers and logarithms ---- }

function IntPower(Base: Float; Exponent: LongInt): Float;
function Power(Base, Exponent: Float): Float;
function Log10(X: Float): Float;
function Log2(X: Float): Float;
function LogN(Base, X: Float): Float;
function LnXP1(X: Float): Float;
function Ldexp(X: Float; Exponent: LongInt): Float;
procedure Frexp(X: Float; var Mantissa: Float; var Exponent: LongInt);
function Hypot(X, Y: Float): Float;

{ ---- Rounding and division ---- }

function Floor64(X: Float): Int64;
function Ceil64(X: Float): Int64;
function Floor(X: Float): LongInt;
function Ceil(X: Float): LongInt;
function FMod(A, B: Float): Float;
function RoundTo(X: Single; Digits: TRoundToRange): Single;
function SimpleRoundTo(X: Single; Digits: TRoundToRange = -2): Single;
function RoundTo(X: Double; Digits: TRoundToRange): Double;
function SimpleRoundTo(X: Double; Digits: TRoundToRange = -2): Double;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function RoundTo(X: Extended; Digits: TRoundToRange): Extended;
function SimpleRoundTo(X: Extended; Digits: TRoundToRange = -2): Extended;
{$endif}
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
procedure DivMod(Dividend: Cardinal; Divisor: Cardinal; var Quotient, Remainder: Cardinal);
procedure DivMod(Dividend: LongInt; Divisor: LongInt; var Quotient, Remainder: LongInt);

{ ---- Angles ---- }

function DegToRad(X: Float): Float;
function RadToDeg(X: Float): Float;
function GradToRad(X: Float): Float;
function RadToGrad(X: Float): Float;
function DegToGrad(X: Float): Float;
function GradToDeg(X: Float): Float;
function CycleToRad(X: Float): Float;
function RadToCycle(X: Float): Float;
function Tan(X: Float): Float;
function Cotan(X: Float): Float;
function Cot(X: Float): Float;
function Secant(X: Float): Float;
function Sec(X: Float): Float;
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;
function ArcSin(X: Float): Float;
function ArcCos(X: Float): Float;
function ArcTan2(Y, X: Float): Float;
procedure SinCos(X: Single; out Sine, Cosine: Single);
procedure SinCos(X: Double; out Sine, Cosine: Double);
{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure SinCos(X: Extended; out Sine, Cosine: Extended);
{$endif}

{ ---- Hyperbolic functions ---- }

function Sinh(X: Float): Float;
function Cosh(X: Float): Float;
function Tanh(X: Float): Float;
function ArcSinh(X: Float): Float;
function ArcCosh(X: Float): Float;
function ArcTanh(X: Float): Float;
function ArSinh(X: Float): Float;
function ArCosh(X: Float): Float;
function ArTanh(X: Float): Float;

{ ---- Random numbers ---- }

function RandomRange(From, UpTo: LongInt): LongInt;
function RandomRange(From, UpTo: Int64): Int64;
function RandG(Mean, Deviation: Float): Float;

{ ---- Statistics ---- }

function MinValue(const Data: array of LongInt): LongInt;
function MaxValue(const Data: array of LongInt): LongInt;
function MinIntValue(const Data: array of LongInt): LongInt;
function MaxIntValue(const Data: array of LongInt): LongInt;
function SumInt(const Data: array of LongInt): Int64;
function Mean(const Data: array of LongInt): Float;
function SumInt(const Data: array of Int64): Int64;
function Mean(const Data: array of Int64): Float;
{$define TNumber := Single}{$I math_statistics_interface.inc}
{$define TNumber := Double}{$I math_statistics_interface.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TNumber := Extended}{$I math_statistics_interface.inc}
{$endif}

{ The operator ** }
function nest_power_integer(Base, Exponent: Int64): Int64;
function nest_power_real(Base, Exponent: Float): Float;

implementation

function nest_math_rounding: LongInt; external;
procedure nest_math_set_rounding(Mode: LongInt); external;
function nest_math_precision: LongInt; external;
procedure nest_math_set_precision(Mode: LongInt); external;
function nest_math_tan(X: Float): Float; external;
function nest_math_log2(X: Float): Float; external;
function nest_math_arctan2(Y, X: Float): Float; external;
function nest_math_split(X: Float; out Exponent: LongInt): Float; external;
function nest_math_is_nan(X: Float): Boolean; external;

{ ---- The floating-point unit ---- }

function GetExceptionMask: TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := [];
  for Kind := Low(Kind) to High(Kind) do
    if Odd(nest_real_mask shr Ord(Kind)) then
      Include(Result, Kind);
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
var
  Kind: TFPUException;
  Bits: Cardinal;
begin
  Bits := 0;
  for Kind in Mask do
    Inc(Bits, 1 shl Ord(Kind));
  Result := GetExceptionMask;
  nest_set_real_mask(Bits);
end;

procedure ClearExceptions(RaisePending: Boolean = True);
begin
  nest_set_real_mask(nest_real_mask);
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := TFPURoundingMode(nest_math_rounding);
end;

function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
  nest_math_set_rounding(Ord(Mode));
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := TFPUPrecisionMode(nest_math_precision);
end;

function SetPrecisionMode(Mode: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := GetPrecisionMode;
  nest_math_set_precision(Ord(Mode));
end;

function IsNan(X: Float): Boolean;
begin
  Result := nest_math_is_nan(X);
end;

function IsInfinite(X: Float): Boolean;
begin
  Result := not IsNan(X) and (Abs(X) = Infinity);
end;

{ Gives X, having checked that it is not negative. }
function NotNegative(X: Float): Float;
begin
  if (X < 0) and not (exInvalidOp in GetExceptionMask) then
    raise EInvalidOp.Create('Invalid floating point operation');
  Result := X;
end;

function NotZero(X: Float): Float;
begin
  if (X = 0) and not (exZeroDivide in GetExceptionMask) then
    raise EZeroDivide.Create('Floating point division by zero');
  Result := X;
end;

function CheckedLn(X: Float): Float;
begin
  Result := Ln(NotZero(NotNegative(X)));
end;

{$I math_overloads.inc}
{$I math_functions.inc}
{$I math_samples.inc}

end.
