# $data: 1 for MCTS or 0 for minimax, depth or playouts, positions a move, percent of the points
top = 75; right = 50; height = 420
eval canvas; eval heading("Strength against cost"); eval side_label("Share of the points"); eval legend
set xlabel "Positions searched for a move (each step is ten times more)"
set logscale x; set format x "%.0f"; set format y "%g%%"; set offsets 0, 0, 4, 4
set grid xtics ytics linestyle 9
# Deep searches cost nearly the same on a small board, so only labels with room are shown.
last = 0; label(cost, setting) = cost > 1.25 * last ? (last = cost, sprintf("%d", setting)) : ""
set datafile missing NaN
plot $data using ($1 == 0 ? $3 : NaN):4 with linespoints pointtype 7 linewidth 2 linecolor rgb blue title "Minimax, by depth", \
     '' using ($1 == 1 ? $3 : NaN):4 with linespoints pointtype 5 linewidth 2 dashtype 2 linecolor rgb vermilion title "MCTS, by playouts", \
     '' using 3:4:($1 == 0 ? label($3, $2) : "") with labels offset 0, 0.9 textcolor rgb blue notitle, \
     '' using 3:4:($1 == 1 ? sprintf("%d", $2) : "") with labels offset 0, -1 textcolor rgb vermilion notitle
