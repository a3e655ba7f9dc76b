{ Included for LongInt, Int64 and Double, for which TNumber stands. }

function InRange(X, Least, Most: TNumber): Boolean;
begin
  Result := (X >= Least) and (X <= Most);
end;

function EnsureRange(X, Least, Most: TNumber): TNumber;
begin
  Result := Min(Max(X, Least), Most);
end;

function IfThen(Condition: Boolean; IfTrue: TNumber; IfFalse: TNumber = 0): TNumber; overload;
begin
  if Condition then Result := IfTrue else Result := IfFalse;
end;
