# $data: row, entrant, seconds a move
left = name_room; height = top + bottom + rows * (rows > 20 ? 22 : 34)
eval canvas; eval heading("Time for a move, from the strongest player down"); eval side_label("Player")
set xlabel "Time (each step is ten times more)"
stats $data using (log10($3)) nooutput
set xrange [floor(STATS_min - 0.1) : ceil(STATS_max + 0.01)]; set yrange [rows - 0.5 : -0.5]
set xtics ("1 ns" -9, "10 ns" -8, "100 ns" -7, "1 µs" -6, "10 µs" -5, "100 µs" -4, "1 ms" -3, \
           "10 ms" -2, "100 ms" -1, "1 s" 0, "10 s" 1, "100 s" 2)
set grid xtics ytics linestyle 9
plot $data using (log10($3)):1:ytic(name($2)) with points pointtype 7 linecolor rgb blue
