{ Included once for each real type, for which TNumber stands. }

function MinValue(const Data: array of TNumber): TNumber;
var
  X: TNumber;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of TNumber): TNumber;
var
  X: TNumber;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function Sum(const Data: array of TNumber): Float;
var
  X: TNumber;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function SumOfSquares(const Data: array of TNumber): Float;
var
  X: TNumber;
begin
  Result := 0;
  for X in Data do
    Result := Result + Sqr(X);
end;

function Mean(const Data: array of TNumber): Float;
begin
  Result := Sum(Data) / NotZero(Length(Data));
end;

function Norm(const Data: array of TNumber): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of TNumber): Float;
var
  X: TNumber;
  Middle: Float;
begin
  Middle := Mean(Data);
  Result := 0;
  for X in Data do
    Result := Result + Sqr(X - Middle);
end;

function Variance(const Data: array of TNumber): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of TNumber): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of TNumber): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of TNumber): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure MeanAndStdDev(const Data: array of TNumber; var Middle, Deviation: Float);
begin
  Middle := Mean(Data);
  Deviation := StdDev(Data);
end;
