# $data: row, first entrant, second entrant, percent of first wins and of draws, the same exactly
left = 2 * name_room - 30; top = 75; height = top + bottom + larger(rows * 26, 110)
eval canvas; eval heading("Played games beside the exact odds"); eval legend
eval side_label("First v second")
set xlabel "Share of the games"
set xrange [-1.5 : 101.5]; set yrange [rows - 0.5 : -0.5]
set format x "%g%%"; set border 0; set ytics scale 0
plot $data using (0):1:(0):4:($1 - 0.38):($1 + 0.38):ytic(name($2) . " v " . name($3)) \
         with boxxyerror linecolor rgb blue title "First wins", \
     '' using (0):1:4:($4 + $5):($1 - 0.38):($1 + 0.38) with boxxyerror linecolor rgb grey title "Draw", \
     '' using (0):1:($4 + $5):(100):($1 - 0.38):($1 + 0.38) with boxxyerror linecolor rgb vermilion title "Second wins", \
     '' using 6:1 with points pointtype 13 linecolor rgb ink title "Exact", \
     '' using (smaller($6 + $7, 100)):1 with points pointtype 13 linecolor rgb ink notitle
