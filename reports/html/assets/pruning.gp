# $data: depth, positions without pruning, positions with it
left = 115; top = 75; height = 380
eval canvas; eval heading("What alpha-beta saves, from the empty board"); eval legend
eval side_label("Positions (each step is ten times more)")
set xlabel "Depth: moves looked ahead"
set xrange [0.5 : rows + 0.5]; set xtics 1
set logscale y
set ytics ("1" 1, "10" 10, "100" 100, "1,000" 1e3, "10,000" 1e4, "100,000" 1e5, "1 million" 1e6)
set grid ytics linestyle 9
plot $data using 1:2 with linespoints pointtype 5 linewidth 2 dashtype 2 linecolor rgb vermilion title "Without pruning", \
     '' using 1:3 with linespoints pointtype 7 linewidth 2 linecolor rgb blue title "With alpha-beta"
