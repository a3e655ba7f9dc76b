{ Random numbers, and sums and means. }

{ ---- Random numbers ---- }

function RandomRange(From, UpTo: LongInt): LongInt;
begin
  Result := RandomRange(Int64(From), Int64(UpTo));
end;

function RandomRange(From, UpTo: Int64): Int64;
begin
  Result := Random(Abs(From - UpTo)) + Min(From, UpTo);
end;

{ Marsaglia's polar method. }
function RandG(Mean, Deviation: Float): Float;
var
  U, Square: Double;
begin
  repeat
    U := 2 * Random - 1;
    Square := Sqr(U) + Sqr(2 * Random - 1);
  until Square < 1;
  Result := Sqrt(-2 * Ln(Square) / Square) * U * Deviation + Mean;
end;

{ ---- Statistics ---- }

function MinValue(const Data: array of LongInt): LongInt;
var
  X: LongInt;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of LongInt): LongInt;
var
  X: LongInt;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function MinIntValue(const Data: array of LongInt): LongInt;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of LongInt): LongInt;
begin
  Result := MaxValue(Data);
end;

function SumInt(const Data: array of LongInt): Int64;
var
  X: LongInt;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of LongInt): Float;
begin
  Result := SumInt(Data) / NotZero(Length(Data));
end;

function SumInt(const Data: array of Int64): Int64;
var
  X: Int64;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := SumInt(Data) / NotZero(Length(Data));
end;
