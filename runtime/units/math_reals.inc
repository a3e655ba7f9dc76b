{ Included once for each real type, for which TNumber stands. TypeResolution is what SameValue
  takes for too small a difference. }

function SameValue(A, B: TNumber; Epsilon: TNumber = 0): Boolean;
begin
  Result := Near(A, B, Epsilon, TypeResolution);
end;

function IsZero(X: TNumber; Epsilon: TNumber = 0): Boolean;
begin
  Result := Near(X, 0, Epsilon, TypeResolution);
end;

function CompareValue(A, B: TNumber; Epsilon: TNumber = 0): TValueRelationship;
begin
  Result := Sign(A - B) * Ord(not SameValue(A, B, Epsilon));
end;

function RoundTo(X: TNumber; Digits: TRoundToRange): TNumber;
var
  Step: TNumber;
begin
  Step := IntPower(10, Digits);
  Result := Round(X / Step) * Step;
end;

function SimpleRoundTo(X: TNumber; Digits: TRoundToRange = -2): TNumber;
var
  Scale: TNumber;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(X * Scale + 0.5 * Sign(X)) / Scale;
end;

procedure SinCos(X: TNumber; out Sine, Cosine: TNumber);
begin
  Sine := Sin(X);
  Cosine := Cos(X);
end;
