{ The routines that several types of number have. }

{$define TNumber := LongInt}{$I math_order.inc}{$I math_ranges.inc}
{$define TNumber := Int64}{$I math_order.inc}{$I math_ranges.inc}
{$define TNumber := QWord}{$I math_order.inc}

function CompareValue(A, B: LongInt): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

{ An Epsilon of zero asks for one that suits the type and the size of the numbers. }
function Near(A, B, Epsilon, Resolution: Float): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * Resolution, Resolution);
  Result := Abs(A - B) <= Epsilon;
end;

{$define TNumber := Single}{$define TypeResolution := 1e-4}
{$I math_order.inc}{$I math_reals.inc}{$I math_statistics.inc}
{$define TNumber := Double}{$define TypeResolution := 1e-12}
{$I math_order.inc}{$I math_reals.inc}{$I math_statistics.inc}{$I math_ranges.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TNumber := Extended}{$define TypeResolution := 1e-16}
{$I math_order.inc}{$I math_reals.inc}{$I math_statistics.inc}
{$endif}
