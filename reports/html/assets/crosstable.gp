# $data: column, row, the column's entrant, the row's entrant, percent of the points or -1
count = int(sqrt(rows) + 0.5); crowded = count > 16
left = name_room; bottom = crowded ? name_room * 0.85 : 50 + 6 * name_width; right = 125
cell = smaller(90, (width - left - right) / count)
spare = width - left - right - cell * count
left = left + spare / 2; right = right + spare / 2
height = top + bottom + count * smaller(cell, 52)
eval canvas; eval heading("Share of the points in each pairing"); eval side_label("Player")
set label 3 "Opponent" at graph 0.5, screen 12.0 / height center
set border 0
set xrange [-0.5 : count - 0.5]; set yrange [count - 0.5 : -0.5]
size = sprintf(",%d", smaller(15, cell * 0.8))
set xtics scale 0 right rotate by (crowded ? 90 : 35) font size
set ytics scale 0 font size
set palette defined (0 "#E07B28", 50 "#F7F7F7", 100 "#3D95CB") maxcolors 50
set cbrange [0:100]; set format cb "%g%%"; step = count > 3 ? 25 : 50; set cbtics step
set colorbox user origin 1 - (right - 14.0) / width, 1.0 * bottom / height \
    size 14 / width, 1 - 1.0 * (top + bottom) / height
set style fill solid border linecolor rgb "white"
plot $data using 1:2:($5 < 0 ? NaN : 0.5):(0.5):5 with boxxyerror linecolor palette, \
     '' every ::0::count - 1 using 1:(0):xtic(name($3)) with points pointsize 0, \
     '' every count using (0):2:ytic(name($4)) with points pointsize 0, \
     '' using 1:2:($5 < 0 || crowded ? "" : sprintf("%.0f%%", $5)) with labels font size
