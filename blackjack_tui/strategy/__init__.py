"""How to play and bet: the chart, indices, ramps and the other players."""
