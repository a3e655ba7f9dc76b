{ Included once for each real type, for which TNumber stands. }

function MinValue(const Data: array of TNumber): TNumber;
function MaxValue(const Data: array of TNumber): TNumber;
function Sum(const Data: array of TNumber): Float;
function SumOfSquares(const Data: array of TNumber): Float;
function Mean(const Data: array of TNumber): Float;
function Norm(const Data: array of TNumber): Float;
function TotalVariance(const Data: array of TNumber): Float;
function Variance(const Data: array of TNumber): Float;
function PopnVariance(const Data: array of TNumber): Float;
function StdDev(const Data: array of TNumber): Float;
function PopnStdDev(const Data: array of TNumber): Float;
procedure MeanAndStdDev(const Data: array of TNumber; var Middle, Deviation: Float);
