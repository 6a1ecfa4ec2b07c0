# Draws speed.svg from speed.tsv, which bench/run.py writes: a job, a multiple, and its board's side.
set terminal svg size 860, 90 + 24 * bars font "sans-serif,13" noenhanced background "white"
set output "speed.svg"
set datafile separator tab
set title "Speed on one core, in ".unit.""
set border 2 linecolor "#888888"
set xrange [0:*]
set yrange [bars - 0.4:-0.6]
set offsets 0, graph 0.06, 0, 0
set xtics scale 0 textcolor "black"
set ytics scale 0 nomirror textcolor "black"
set grid xtics linetype 1 linecolor "#e4e4e4"
set style fill solid noborder
unset key
plot "speed.tsv" using ($2 / 2):0:($2 / 2):(0.36):($3 == 3 ? 0x0072b2 : 0xe69f00):ytic(1) \
         with boxxyerror linecolor rgb variable, \
     "" using 2:0:(sprintf($2 < 1 ? "%.2f" : "%.1f", $2)) with labels left offset 0.5, 0
