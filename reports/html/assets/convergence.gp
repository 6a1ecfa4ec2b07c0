# $data: games, sampled win rate, exact win rate, low and high end of the usual luck
top = 75; right = 50; height = 400
eval canvas; eval heading("A sampled win rate closes in on the exact one"); eval legend
eval side_label("Win rate")
set xlabel "Games played (each step is ten times more)"
set logscale x; set xrange [10 : 1e6]; set format y "%g%%"
set xtics ("10" 10, "100" 100, "1,000" 1e3, "10,000" 1e4, "100,000" 1e5, "1 million" 1e6)
set grid ytics linestyle 9
plot $data using 1:4:5 with filledcurves linecolor rgb "#DCECF7" title "Luck, 95% of the time", \
     '' using 1:3 with lines dashtype 2 linewidth 2 linecolor rgb ink title "Exact", \
     '' using 1:2 with lines linewidth 3 linecolor rgb blue title "Sampled"
