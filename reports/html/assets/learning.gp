# $data: entrant, games so far, percent of wins, of draws and of losses
top = 75; height = 380
stats $data using 1 nooutput
eval canvas; eval heading("The learning curve of " . name(STATS_min)); eval legend
eval side_label("Share of recent games")
set xlabel "Games played"
set xrange [0:*]; set yrange [0:100]; set format y "%g%%"; set grid ytics linestyle 9
plot $data using 2:3 with linespoints pointtype 7 pointsize 0.6 linewidth 2 linecolor rgb blue title "Wins", \
     '' using 2:4 with linespoints pointtype 9 pointsize 0.6 linewidth 2 linecolor rgb "#7A828F" title "Draws", \
     '' using 2:5 with linespoints pointtype 5 pointsize 0.6 linewidth 2 linecolor rgb vermilion title "Losses"
