"""How to play and bet: the chart, indices, counts and ramps. Only `chart_play` loads NumPy."""
