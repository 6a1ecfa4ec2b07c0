# $data: row, entrant, percent of wins and of draws as first, the same as second
left = name_room; top = 100; height = top + bottom + rows * (rows > 20 ? 22 : 34)
eval canvas; eval heading("Results by seat"); eval side_label("Player"); eval legend
gap = 116      # where the second seat's bars begin
set label 3 "Going first" at first 50, graph 1 center offset 0, 0.7
set label 4 "Going second" at first gap + 50, graph 1 center offset 0, 0.7
set xlabel "Share of its games in that seat"
set xrange [0 : gap + 100]; set yrange [rows - 0.5 : -0.5]
set xtics ("0%%" 0, "50%%" 50, "100%%" 100, "0%%" gap, "50%%" gap + 50, "100%%" gap + 100)
set border 0; set ytics scale 0
plot $data using (0):1:ytic(name($2)) with points pointsize 0 notitle, \
     for [s = 0:1] $data using (0):1:(s * gap):(s * gap + column(3 + 2 * s)):($1 - 0.38):($1 + 0.38) \
         with boxxyerror linecolor rgb blue title s ? "" : "Wins", \
     for [s = 0:1] $data using (0):1:(from = s * gap + column(3 + 2 * s)):(from + column(4 + 2 * s)):($1 - 0.38):($1 + 0.38) \
         with boxxyerror linecolor rgb grey title s ? "" : "Draws", \
     for [s = 0:1] $data using (0):1:(s * gap + column(3 + 2 * s) + column(4 + 2 * s)):(s * gap + 100):($1 - 0.38):($1 + 0.38) \
         with boxxyerror linecolor rgb vermilion title s ? "" : "Losses"
